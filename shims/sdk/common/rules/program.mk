# The rules of common.mk. A makefile may still add to the flags after it has included that.
OBJDIR := $(ROOTOBJDIR)/$(BINSUBDIR)
TARGET := $(BINDIR)/$(BINSUBDIR)/$(strip $(EXECUTABLE))
NVMEND_SOURCES := $(CUFILES) $(CUFILES_sm_10) $(CUFILES_sm_11) $(CUFILES_sm_12) $(CUFILES_sm_13) $(CUFILES_sm_20)
NVMEND_SOURCES += $(CCFILES) $(CFILES)
OBJS += $(patsubst %,$(OBJDIR)/%.o,$(notdir $(NVMEND_SOURCES)))

$(TARGET): $(OBJS)
	@mkdir -p $(@D)
	$(NVCC) -o $@ $(OBJS) $(LINKFLAGS) $(LIB)

$(OBJDIR)/%.cu.o: $(SRCDIR)%.cu $(CU_DEPS)
	@mkdir -p $(@D)
	$(NVCC) -gencode=arch=compute_20,code=compute_20 $(GENCODE_ARCH) -Xcompiler $(NVMEND_HOST_FLAG) \
	  $(NVCCFLAGS) $(CUDACCFLAGS) $(COMMONFLAGS) -c $< -o $@

$(OBJDIR)/%.cpp.o: $(SRCDIR)%.cpp $(C_DEPS)
	@mkdir -p $(@D)
	$(CXX) $(NVMEND_HOST_FLAG) $(CXXFLAGS) $(COMMONFLAGS) -c $< -o $@

$(OBJDIR)/%.c.o: $(SRCDIR)%.c $(C_DEPS)
	@mkdir -p $(@D)
	$(CC) $(NVMEND_HOST_FLAG) $(CFLAGS) $(COMMONFLAGS) -c $< -o $@

clean:
	rm -f $(OBJS) $(TARGET)
