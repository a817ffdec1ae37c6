# The unversioned types of the driver's entry points, by the version that they stood for in CUDA 12.9. A function that
# has had a newer version since is left out: the driver would hand out that one, and the old type would not fit it.
- table: shimmed-entry-points
  rows:
    - names: >
        PFN_cuArrayDestroy PFN_cuCtxAttach PFN_cuCtxDetach PFN_cuDeviceComputeCapability PFN_cuDeviceGet
        PFN_cuDeviceGetAttribute PFN_cuDeviceGetCount PFN_cuDeviceGetName PFN_cuDeviceGetProperties PFN_cuEventCreate
        PFN_cuEventQuery PFN_cuEventRecord PFN_cuEventSynchronize PFN_cuFuncSetBlockShape PFN_cuFuncSetSharedSize
        PFN_cuInit PFN_cuLaunch PFN_cuLaunchGrid PFN_cuLaunchGridAsync PFN_cuMemFreeHost PFN_cuModuleGetFunction
        PFN_cuModuleGetTexRef PFN_cuModuleLoad PFN_cuModuleLoadData PFN_cuModuleLoadFatBinary PFN_cuModuleUnload
        PFN_cuParamSetSize PFN_cuParamSetTexRef PFN_cuParamSetf PFN_cuParamSeti PFN_cuParamSetv PFN_cuStreamCreate
        PFN_cuStreamQuery PFN_cuStreamSynchronize PFN_cuTexRefCreate PFN_cuTexRefDestroy PFN_cuTexRefGetAddressMode
        PFN_cuTexRefGetArray PFN_cuTexRefGetFilterMode PFN_cuTexRefGetFlags PFN_cuTexRefGetFormat
        PFN_cuTexRefSetAddressMode PFN_cuTexRefSetArray PFN_cuTexRefSetFilterMode PFN_cuTexRefSetFlags
        PFN_cuTexRefSetFormat
      gone-in: '13.0'
      successor: the name with _v2000
      suffix: _v2000
    - names: PFN_cuModuleLoadDataEx
      gone-in: '13.0'
      successor: the name with _v2010
      suffix: _v2010
    - names: PFN_cuDriverGetVersion PFN_cuFuncGetAttribute PFN_cuMemHostAlloc
      gone-in: '13.0'
      successor: the name with _v2020
      suffix: _v2020
    - names: PFN_cuMemHostGetFlags
      gone-in: '13.0'
      successor: the name with _v2030
      suffix: _v2030
    - names: >
        PFN_cuFuncSetCacheConfig PFN_cuGetExportTable PFN_cuGraphicsMapResources PFN_cuGraphicsSubResourceGetMappedArray
        PFN_cuGraphicsUnmapResources PFN_cuGraphicsUnregisterResource PFN_cuModuleGetSurfRef PFN_cuSurfRefGetArray
        PFN_cuSurfRefSetArray
      gone-in: '13.0'
      successor: the name with _v3000
      suffix: _v3000
    - names: PFN_cuCtxGetLimit PFN_cuCtxSetLimit
      gone-in: '13.0'
      successor: the name with _v3010
      suffix: _v3010
    - names: >
        PFN_cuArray3DCreate PFN_cuArray3DGetDescriptor PFN_cuArrayCreate PFN_cuArrayGetDescriptor PFN_cuCtxGetApiVersion
        PFN_cuCtxGetCacheConfig PFN_cuCtxSetCacheConfig PFN_cuDeviceTotalMem PFN_cuGraphicsResourceGetMappedPointer
        PFN_cuMemAlloc PFN_cuMemAllocHost PFN_cuMemAllocPitch PFN_cuMemFree PFN_cuMemGetAddressRange PFN_cuMemGetInfo
        PFN_cuMemHostGetDevicePointer PFN_cuMemcpy2D PFN_cuMemcpy2DAsync PFN_cuMemcpy2DUnaligned PFN_cuMemcpy3D
        PFN_cuMemcpy3DAsync PFN_cuMemcpyAtoA PFN_cuMemcpyAtoD PFN_cuMemcpyAtoH PFN_cuMemcpyAtoHAsync PFN_cuMemcpyDtoA
        PFN_cuMemcpyDtoD PFN_cuMemcpyDtoDAsync PFN_cuMemcpyDtoH PFN_cuMemcpyDtoHAsync PFN_cuMemcpyHtoA
        PFN_cuMemcpyHtoAAsync PFN_cuMemcpyHtoD PFN_cuMemcpyHtoDAsync PFN_cuMemsetD16 PFN_cuMemsetD16Async
        PFN_cuMemsetD2D16 PFN_cuMemsetD2D16Async PFN_cuMemsetD2D32 PFN_cuMemsetD2D32Async PFN_cuMemsetD2D8
        PFN_cuMemsetD2D8Async PFN_cuMemsetD32 PFN_cuMemsetD32Async PFN_cuMemsetD8 PFN_cuMemsetD8Async
        PFN_cuModuleGetGlobal PFN_cuStreamWaitEvent PFN_cuTexRefGetAddress PFN_cuTexRefSetAddress
      gone-in: '13.0'
      successor: the name with _v3020
      suffix: _v3020
    - names: >
        PFN_cuCtxDestroy PFN_cuCtxDisablePeerAccess PFN_cuCtxEnablePeerAccess PFN_cuCtxGetCurrent PFN_cuCtxPopCurrent
        PFN_cuCtxPushCurrent PFN_cuCtxSetCurrent PFN_cuDeviceCanAccessPeer PFN_cuEventDestroy PFN_cuLaunchKernel
        PFN_cuMemHostUnregister PFN_cuMemcpy PFN_cuMemcpy3DPeer PFN_cuMemcpy3DPeerAsync PFN_cuMemcpyAsync
        PFN_cuMemcpyPeer PFN_cuMemcpyPeerAsync PFN_cuPointerGetAttribute PFN_cuStreamDestroy
      gone-in: '13.0'
      successor: the name with _v4000
      suffix: _v4000
    - names: >
        PFN_cuDeviceGetByPCIBusId PFN_cuDeviceGetPCIBusId PFN_cuIpcCloseMemHandle PFN_cuIpcGetEventHandle
        PFN_cuIpcGetMemHandle PFN_cuIpcOpenEventHandle PFN_cuTexRefSetAddress2D
      gone-in: '13.0'
      successor: the name with _v4010
      suffix: _v4010
    - names: PFN_cuCtxGetSharedMemConfig PFN_cuCtxSetSharedMemConfig PFN_cuFuncSetSharedMemConfig
      gone-in: '13.0'
      successor: the name with _v4020
      suffix: _v4020
    - names: >
        PFN_cuGraphicsResourceGetMappedMipmappedArray PFN_cuMipmappedArrayCreate PFN_cuMipmappedArrayDestroy
        PFN_cuMipmappedArrayGetLevel PFN_cuStreamAddCallback PFN_cuSurfObjectCreate PFN_cuSurfObjectDestroy
        PFN_cuSurfObjectGetResourceDesc PFN_cuTexObjectCreate PFN_cuTexObjectDestroy PFN_cuTexObjectGetResourceDesc
        PFN_cuTexObjectGetResourceViewDesc PFN_cuTexObjectGetTextureDesc PFN_cuTexRefGetMaxAnisotropy
        PFN_cuTexRefGetMipmapFilterMode PFN_cuTexRefGetMipmapLevelBias PFN_cuTexRefGetMipmapLevelClamp
        PFN_cuTexRefGetMipmappedArray PFN_cuTexRefSetMaxAnisotropy PFN_cuTexRefSetMipmapFilterMode
        PFN_cuTexRefSetMipmapLevelBias PFN_cuTexRefSetMipmapLevelClamp PFN_cuTexRefSetMipmappedArray
      gone-in: '13.0'
      successor: the name with _v5000
      suffix: _v5000
    - names: >
        PFN_cuCtxGetStreamPriorityRange PFN_cuLinkComplete PFN_cuLinkDestroy PFN_cuStreamCreateWithPriority
        PFN_cuStreamGetFlags PFN_cuStreamGetPriority
      gone-in: '13.0'
      successor: the name with _v5050
      suffix: _v5050
    - names: >
        PFN_cuGetErrorName PFN_cuGetErrorString PFN_cuMemAllocManaged PFN_cuPointerSetAttribute
        PFN_cuStreamAttachMemAsync
      gone-in: '13.0'
      successor: the name with _v6000
      suffix: _v6000
    - names: >
        PFN_cuGraphicsResourceSetMapFlags PFN_cuLinkAddData PFN_cuLinkAddFile PFN_cuLinkCreate PFN_cuMemHostRegister
        PFN_cuOccupancyMaxActiveBlocksPerMultiprocessor PFN_cuOccupancyMaxPotentialBlockSize
      gone-in: '13.0'
      successor: the name with _v6050
      suffix: _v6050
    - names: >
        PFN_cuCtxGetFlags PFN_cuDevicePrimaryCtxGetState PFN_cuDevicePrimaryCtxRetain
        PFN_cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags PFN_cuOccupancyMaxPotentialBlockSizeWithFlags
        PFN_cuPointerGetAttributes
      gone-in: '13.0'
      successor: the name with _v7000
      suffix: _v7000
    - names: >
        PFN_cuDeviceGetP2PAttribute PFN_cuMemRangeGetAttribute PFN_cuMemRangeGetAttributes PFN_cuTexRefGetBorderColor
        PFN_cuTexRefSetBorderColor
      gone-in: '13.0'
      successor: the name with _v8000
      suffix: _v8000
    - names: PFN_cuFuncSetAttribute PFN_cuLaunchCooperativeKernel PFN_cuLaunchCooperativeKernelMultiDevice
      gone-in: '13.0'
      successor: the name with _v9000
      suffix: _v9000
    - names: >
        PFN_cuDestroyExternalMemory PFN_cuDestroyExternalSemaphore PFN_cuDeviceGetLuid
        PFN_cuExternalMemoryGetMappedBuffer PFN_cuExternalMemoryGetMappedMipmappedArray PFN_cuGraphAddChildGraphNode
        PFN_cuGraphAddEmptyNode PFN_cuGraphAddHostNode PFN_cuGraphAddMemcpyNode PFN_cuGraphAddMemsetNode
        PFN_cuGraphChildGraphNodeGetGraph PFN_cuGraphClone PFN_cuGraphCreate PFN_cuGraphDestroy PFN_cuGraphDestroyNode
        PFN_cuGraphExecDestroy PFN_cuGraphGetNodes PFN_cuGraphGetRootNodes PFN_cuGraphHostNodeGetParams
        PFN_cuGraphHostNodeSetParams PFN_cuGraphLaunch PFN_cuGraphMemcpyNodeGetParams PFN_cuGraphMemcpyNodeSetParams
        PFN_cuGraphMemsetNodeGetParams PFN_cuGraphMemsetNodeSetParams PFN_cuGraphNodeFindInClone PFN_cuGraphNodeGetType
        PFN_cuImportExternalMemory PFN_cuImportExternalSemaphore PFN_cuSignalExternalSemaphoresAsync
        PFN_cuStreamEndCapture PFN_cuStreamIsCapturing PFN_cuWaitExternalSemaphoresAsync
      gone-in: '13.0'
      successor: the name with _v10000
      suffix: _v10000
    - names: PFN_cuStreamBeginCapture PFN_cuThreadExchangeStreamCaptureMode
      gone-in: '13.0'
      successor: the name with _v10010
      suffix: _v10010
    - names: >
        PFN_cuDeviceGetNvSciSyncAttributes PFN_cuGraphExecHostNodeSetParams PFN_cuGraphExecMemcpyNodeSetParams
        PFN_cuGraphExecMemsetNodeSetParams PFN_cuMemAddressFree PFN_cuMemAddressReserve PFN_cuMemCreate
        PFN_cuMemExportToShareableHandle PFN_cuMemGetAccess PFN_cuMemGetAllocationGranularity
        PFN_cuMemGetAllocationPropertiesFromHandle PFN_cuMemImportFromShareableHandle PFN_cuMemMap PFN_cuMemRelease
        PFN_cuMemSetAccess PFN_cuMemUnmap PFN_cuOccupancyAvailableDynamicSMemPerBlock
      gone-in: '13.0'
      successor: the name with _v10020
      suffix: _v10020
    - names: >
        PFN_cuCtxResetPersistingL2Cache PFN_cuDevicePrimaryCtxRelease PFN_cuDevicePrimaryCtxReset
        PFN_cuDevicePrimaryCtxSetFlags PFN_cuFuncGetModule PFN_cuGraphKernelNodeCopyAttributes
        PFN_cuGraphKernelNodeGetAttribute PFN_cuGraphKernelNodeSetAttribute PFN_cuIpcOpenMemHandle
        PFN_cuMemRetainAllocationHandle PFN_cuStreamCopyAttributes PFN_cuStreamGetAttribute PFN_cuStreamSetAttribute
      gone-in: '13.0'
      successor: the name with _v11000
      suffix: _v11000
    - names: >
        PFN_cuArrayGetSparseProperties PFN_cuDeviceGetTexture1DLinearMaxWidth PFN_cuEventRecordWithFlags
        PFN_cuGraphAddEventRecordNode PFN_cuGraphAddEventWaitNode PFN_cuGraphEventRecordNodeGetEvent
        PFN_cuGraphEventRecordNodeSetEvent PFN_cuGraphEventWaitNodeGetEvent PFN_cuGraphEventWaitNodeSetEvent
        PFN_cuGraphExecChildGraphNodeSetParams PFN_cuGraphExecEventRecordNodeSetEvent
        PFN_cuGraphExecEventWaitNodeSetEvent PFN_cuGraphUpload PFN_cuMemMapArrayAsync
        PFN_cuMipmappedArrayGetSparseProperties
      gone-in: '13.0'
      successor: the name with _v11010
      suffix: _v11010
    - names: >
        PFN_cuArrayGetPlane PFN_cuDeviceGetDefaultMemPool PFN_cuDeviceGetMemPool PFN_cuDeviceSetMemPool
        PFN_cuGraphAddExternalSemaphoresSignalNode PFN_cuGraphAddExternalSemaphoresWaitNode
        PFN_cuGraphExecExternalSemaphoresSignalNodeSetParams PFN_cuGraphExecExternalSemaphoresWaitNodeSetParams
        PFN_cuGraphExternalSemaphoresSignalNodeGetParams PFN_cuGraphExternalSemaphoresSignalNodeSetParams
        PFN_cuGraphExternalSemaphoresWaitNodeGetParams PFN_cuGraphExternalSemaphoresWaitNodeSetParams
        PFN_cuMemAllocAsync PFN_cuMemAllocFromPoolAsync PFN_cuMemFreeAsync PFN_cuMemPoolCreate PFN_cuMemPoolDestroy
        PFN_cuMemPoolExportPointer PFN_cuMemPoolExportToShareableHandle PFN_cuMemPoolGetAccess PFN_cuMemPoolGetAttribute
        PFN_cuMemPoolImportFromShareableHandle PFN_cuMemPoolImportPointer PFN_cuMemPoolSetAccess
        PFN_cuMemPoolSetAttribute PFN_cuMemPoolTrimTo
      gone-in: '13.0'
      successor: the name with _v11020
      suffix: _v11020
    - names: >
        PFN_cuFlushGPUDirectRDMAWrites PFN_cuGraphDebugDotPrint PFN_cuGraphReleaseUserObject PFN_cuGraphRetainUserObject
        PFN_cuUserObjectCreate PFN_cuUserObjectRelease PFN_cuUserObjectRetain
      gone-in: '13.0'
      successor: the name with _v11030
      suffix: _v11030
    - names: >
        PFN_cuCtxGetExecAffinity PFN_cuDeviceGetExecAffinitySupport PFN_cuDeviceGetGraphMemAttribute PFN_cuDeviceGetUuid
        PFN_cuDeviceGraphMemTrim PFN_cuDeviceSetGraphMemAttribute PFN_cuGraphAddMemAllocNode PFN_cuGraphAddMemFreeNode
        PFN_cuGraphInstantiateWithFlags PFN_cuGraphMemAllocNodeGetParams PFN_cuGraphMemFreeNodeGetParams
      gone-in: '13.0'
      successor: the name with _v11040
      suffix: _v11040
    - names: >
        PFN_cuArrayGetMemoryRequirements PFN_cuGraphNodeGetEnabled PFN_cuGraphNodeSetEnabled PFN_cuLaunchKernelEx
        PFN_cuMipmappedArrayGetMemoryRequirements
      gone-in: '13.0'
      successor: the name with _v11060
      suffix: _v11060
    - names: >
        PFN_cuGraphAddBatchMemOpNode PFN_cuGraphBatchMemOpNodeGetParams PFN_cuGraphBatchMemOpNodeSetParams
        PFN_cuGraphExecBatchMemOpNodeSetParams PFN_cuMemGetHandleForAddressRange PFN_cuModuleGetLoadingMode
        PFN_cuOccupancyMaxActiveClusters PFN_cuOccupancyMaxPotentialClusterSize
      gone-in: '13.0'
      successor: the name with _v11070
      suffix: _v11070
    - names: >
        PFN_cuCtxGetId PFN_cuGetProcAddress PFN_cuGraphAddKernelNode PFN_cuGraphExecGetFlags
        PFN_cuGraphExecKernelNodeSetParams PFN_cuGraphExecUpdate PFN_cuGraphInstantiateWithParams
        PFN_cuGraphKernelNodeGetParams PFN_cuGraphKernelNodeSetParams PFN_cuKernelGetAttribute PFN_cuKernelGetFunction
        PFN_cuKernelSetAttribute PFN_cuKernelSetCacheConfig PFN_cuLibraryGetGlobal PFN_cuLibraryGetKernel
        PFN_cuLibraryGetManaged PFN_cuLibraryGetModule PFN_cuLibraryGetUnifiedFunction PFN_cuLibraryLoadData
        PFN_cuLibraryLoadFromFile PFN_cuLibraryUnload PFN_cuStreamGetId PFN_cuTensorMapEncodeIm2col
        PFN_cuTensorMapEncodeTiled PFN_cuTensorMapReplaceAddress
      gone-in: '13.0'
      successor: the name with _v12000
      suffix: _v12000
    - names: >
        PFN_cuCoredumpGetAttribute PFN_cuCoredumpGetAttributeGlobal PFN_cuCoredumpSetAttribute
        PFN_cuCoredumpSetAttributeGlobal PFN_cuCtxSetFlags PFN_cuMulticastAddDevice PFN_cuMulticastCreate
        PFN_cuMulticastGetGranularity PFN_cuMulticastUnbind
      gone-in: '13.0'
      successor: the name with _v12010
      suffix: _v12010
    - names: PFN_cuGraphExecNodeSetParams PFN_cuGraphNodeSetParams PFN_cuMemAdvise PFN_cuMemPrefetchAsync
      gone-in: '13.0'
      successor: the name with _v12020
      suffix: _v12020
    - names: >
        PFN_cuFuncGetName PFN_cuGraphAddDependencies PFN_cuGraphAddNode PFN_cuGraphGetEdges
        PFN_cuGraphNodeGetDependencies PFN_cuGraphNodeGetDependentNodes PFN_cuGraphRemoveDependencies
        PFN_cuKernelGetName PFN_cuStreamBeginCaptureToGraph PFN_cuStreamGetCaptureInfo
        PFN_cuStreamUpdateCaptureDependencies
      gone-in: '13.0'
      successor: the name with _v12030
      suffix: _v12030
    - names: >
        PFN_cuCtxFromGreenCtx PFN_cuCtxGetDevResource PFN_cuDevResourceGenerateDesc PFN_cuDevSmResourceSplitByCount
        PFN_cuDeviceGetDevResource PFN_cuDeviceRegisterAsyncNotification PFN_cuDeviceUnregisterAsyncNotification
        PFN_cuFuncGetParamInfo PFN_cuFuncIsLoaded PFN_cuFuncLoad PFN_cuGreenCtxCreate PFN_cuGreenCtxDestroy
        PFN_cuGreenCtxGetDevResource PFN_cuGreenCtxRecordEvent PFN_cuGreenCtxWaitEvent PFN_cuKernelGetParamInfo
        PFN_cuLibraryEnumerateKernels PFN_cuLibraryGetKernelCount PFN_cuModuleEnumerateFunctions
        PFN_cuModuleGetFunctionCount PFN_cuStreamGetGreenCtx
      gone-in: '13.0'
      successor: the name with _v12040
      suffix: _v12040
    - names: >
        PFN_cuCtxRecordEvent PFN_cuCtxWaitEvent PFN_cuGreenCtxStreamCreate PFN_cuKernelGetLibrary PFN_cuStreamGetCtx
      gone-in: '13.0'
      successor: the name with _v12050
      suffix: _v12050
    - names: PFN_cuMemBatchDecompressAsync
      gone-in: '13.0'
      successor: the name with _v12060
      suffix: _v12060
    - names: >
        PFN_cuCheckpointProcessCheckpoint PFN_cuCheckpointProcessGetRestoreThreadId PFN_cuCheckpointProcessGetState
        PFN_cuCheckpointProcessLock PFN_cuCheckpointProcessRestore PFN_cuCheckpointProcessUnlock PFN_cuEventElapsedTime
        PFN_cuStreamGetDevice PFN_cuTensorMapEncodeIm2colWide
      gone-in: '13.0'
      successor: the name with _v12080
      suffix: _v12080
    - names: >
        PFN_cuLogsCurrent PFN_cuLogsDumpToFile PFN_cuLogsDumpToMemory PFN_cuLogsRegisterCallback
        PFN_cuLogsUnregisterCallback
      gone-in: '13.0'
      successor: the name with _v12090
      suffix: _v12090
