# The first release with a name, beyond those in releases.yaml. It comes from the headers of CUDA 11.2 to 13.2; releases
# before and between those, and cuDNN's, follow the tables of AMD's HIPIFY.
- table: added-names
  rows:
    - names: >
        cudaArrayColorAttachment cudaDestroyExternalMemory cudaDestroyExternalSemaphore cudaErrorCapturedEvent
        cudaErrorIllegalState cudaErrorStreamCaptureImplicit cudaErrorStreamCaptureInvalidated
        cudaErrorStreamCaptureIsolation cudaErrorStreamCaptureMerge cudaErrorStreamCaptureUnjoined
        cudaErrorStreamCaptureUnmatched cudaErrorStreamCaptureUnsupported cudaErrorSystemNotReady
        cudaExternalMemoryBufferDesc cudaExternalMemoryDedicated cudaExternalMemoryGetMappedBuffer
        cudaExternalMemoryGetMappedMipmappedArray cudaExternalMemoryHandleDesc cudaExternalMemoryHandleType
        cudaExternalMemoryHandleTypeD3D11Resource cudaExternalMemoryHandleTypeD3D12Heap
        cudaExternalMemoryHandleTypeD3D12Resource cudaExternalMemoryHandleTypeOpaqueFd
        cudaExternalMemoryHandleTypeOpaqueWin32 cudaExternalMemoryHandleTypeOpaqueWin32Kmt
        cudaExternalMemoryMipmappedArrayDesc cudaExternalMemory_t cudaExternalSemaphoreHandleDesc
        cudaExternalSemaphoreHandleType cudaExternalSemaphoreHandleTypeD3D12Fence
        cudaExternalSemaphoreHandleTypeOpaqueFd cudaExternalSemaphoreHandleTypeOpaqueWin32
        cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt cudaExternalSemaphoreSignalParams cudaExternalSemaphoreWaitParams
        cudaExternalSemaphore_t cudaGraphAddChildGraphNode cudaGraphAddDependencies cudaGraphAddEmptyNode
        cudaGraphAddHostNode cudaGraphAddKernelNode cudaGraphAddMemcpyNode cudaGraphAddMemsetNode
        cudaGraphChildGraphNodeGetGraph cudaGraphClone cudaGraphDestroyNode cudaGraphGetEdges cudaGraphGetNodes
        cudaGraphGetRootNodes cudaGraphHostNodeGetParams cudaGraphHostNodeSetParams cudaGraphNodeType
        cudaGraphNodeTypeCount cudaGraphNodeTypeEmpty cudaGraphNodeTypeGraph cudaGraphNodeTypeHost
        cudaGraphNodeTypeKernel cudaGraphNodeTypeMemcpy cudaGraphNodeTypeMemset cudaHostFn_t cudaHostNodeParams
        cudaImportExternalMemory cudaImportExternalSemaphore cudaKernelNodeParams cudaLimitMaxL2FetchGranularity
        cudaMemsetParams cudaSignalExternalSemaphoresAsync cudaStreamCaptureStatusActive
        cudaStreamCaptureStatusInvalidated cudaStreamCaptureStatusNone cudaWaitExternalSemaphoresAsync
      library: CUDA
      since: '10.0'
    - names: >
        cudaErrorAlreadyAcquired cudaErrorAlreadyMapped cudaErrorArrayIsMapped cudaErrorCompatNotSupportedOnDevice
        cudaErrorContextIsDestroyed cudaErrorFileNotFound cudaErrorInvalidSource cudaErrorLaunchIncompatibleTexturing
        cudaErrorNotMapped cudaErrorNotMappedAsArray cudaErrorNotMappedAsPointer cudaErrorStreamCaptureWrongThread
        cudaErrorSymbolNotFound cudaErrorSystemDriverMismatch cudaGraphExecKernelNodeSetParams
      library: CUDA
      since: '10.1'
    - names: >
        cudaDeviceGetNvSciSyncAttributes cudaErrorDeviceUninitialized cudaErrorGraphExecUpdateFailure cudaErrorTimeout
        cudaExternalMemoryHandleTypeD3D11ResourceKmt cudaExternalMemoryHandleTypeNvSciBuf
        cudaExternalSemaphoreHandleTypeD3D11Fence cudaExternalSemaphoreHandleTypeKeyedMutex
        cudaExternalSemaphoreHandleTypeKeyedMutexKmt cudaExternalSemaphoreHandleTypeNvSciSync
        cudaExternalSemaphoreSignalSkipNvSciBufMemSync cudaExternalSemaphoreWaitSkipNvSciBufMemSync
        cudaGraphExecUpdateError cudaGraphExecUpdateErrorFunctionChanged cudaGraphExecUpdateErrorNodeTypeChanged
        cudaGraphExecUpdateErrorNotSupported cudaGraphExecUpdateErrorParametersChanged
        cudaGraphExecUpdateErrorTopologyChanged cudaGraphExecUpdateSuccess cudaNvSciSyncAttrSignal cudaNvSciSyncAttrWait
      library: CUDA
      since: '10.2'
    - names: >
        cudaAccessProperty cudaAccessPropertyNormal cudaAccessPropertyPersisting cudaAccessPropertyStreaming
        cudaCtxResetPersistingL2Cache cudaDevAttrMaxBlocksPerMultiprocessor cudaDevAttrReservedSharedMemoryPerBlock
        cudaFunction_t cudaGetFuncBySymbol cudaGraphExecHostNodeSetParams
        cudaGraphExecMemcpyNodeSetParams cudaGraphExecMemsetNodeSetParams cudaGraphKernelNodeCopyAttributes
        cudaGraphKernelNodeGetAttribute cudaGraphKernelNodeGetParams cudaGraphKernelNodeSetAttribute
        cudaGraphKernelNodeSetParams cudaGraphMemcpyNodeGetParams cudaGraphMemcpyNodeSetParams
        cudaGraphMemsetNodeGetParams cudaGraphMemsetNodeSetParams cudaGraphNodeFindInClone cudaGraphNodeGetDependencies
        cudaGraphNodeGetDependentNodes cudaGraphNodeGetType cudaGraphRemoveDependencies cudaKernelNodeAttrID
        cudaKernelNodeAttrValue cudaKernelNodeAttributeAccessPolicyWindow cudaKernelNodeAttributeCooperative
        cudaLimitPersistingL2CacheSize cudaOccupancyAvailableDynamicSMemPerBlock cudaStreamAttrID cudaStreamAttrValue
        cudaStreamAttributeAccessPolicyWindow cudaStreamAttributeSynchronizationPolicy cudaStreamCopyAttributes
        cudaStreamGetAttribute cudaSyncPolicyAuto cudaSyncPolicyBlockingSync cudaSyncPolicySpin cudaSyncPolicyYield
        cudaSynchronizationPolicy
      library: CUDA
      since: '11.0'
    - names: >
        cudaArrayGetSparseProperties cudaArraySparse cudaArraySparseProperties cudaArraySparsePropertiesSingleMipTail
        cudaDevAttrHostRegisterReadOnlySupported cudaDevAttrSparseCudaArraySupported
        cudaDeviceGetTexture1DLinearMaxWidth cudaErrorCallRequiresNewerDriver cudaErrorDeviceNotLicensed
        cudaErrorStubLibrary cudaErrorUnsupportedPtxVersion cudaEventRecordDefault cudaEventRecordExternal
        cudaEventWaitDefault cudaGraphAddEventRecordNode cudaGraphAddEventWaitNode cudaGraphAddMemcpyNode1D
        cudaGraphAddMemcpyNodeFromSymbol cudaGraphAddMemcpyNodeToSymbol cudaGraphEventRecordNodeGetEvent
        cudaGraphEventRecordNodeSetEvent cudaGraphEventWaitNodeGetEvent cudaGraphEventWaitNodeSetEvent
        cudaGraphExecChildGraphNodeSetParams cudaGraphExecEventRecordNodeSetEvent cudaGraphExecEventWaitNodeSetEvent
        cudaGraphExecMemcpyNodeSetParams1D cudaGraphExecMemcpyNodeSetParamsFromSymbol
        cudaGraphExecMemcpyNodeSetParamsToSymbol cudaGraphMemcpyNodeSetParams1D cudaGraphMemcpyNodeSetParamsFromSymbol
        cudaGraphMemcpyNodeSetParamsToSymbol cudaGraphNodeTypeEventRecord cudaGraphNodeTypeWaitEvent
        cudaHostRegisterReadOnly
      library: CUDA
      since: '11.1'
    - names: >
        cudaArrayGetPlane cudaChannelFormatKindNV12 cudaDeviceGetMemPool cudaDeviceSetMemPool
        cudaErrorJitCompilationDisabled cudaErrorSoftwareValidityNotEstablished
        cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32
        cudaExternalSemaphoreSignalNodeParams cudaExternalSemaphoreWaitNodeParams
        cudaGraphAddExternalSemaphoresSignalNode cudaGraphAddExternalSemaphoresWaitNode
        cudaGraphExecExternalSemaphoresSignalNodeSetParams cudaGraphExecExternalSemaphoresWaitNodeSetParams
        cudaGraphExecUpdateErrorUnsupportedFunctionChange cudaGraphExternalSemaphoresSignalNodeGetParams
        cudaGraphExternalSemaphoresSignalNodeSetParams cudaGraphExternalSemaphoresWaitNodeGetParams
        cudaGraphExternalSemaphoresWaitNodeSetParams cudaMemAccessDesc cudaMemAccessFlags cudaMemAccessFlagsProtNone
        cudaMemAccessFlagsProtRead cudaMemAccessFlagsProtReadWrite cudaMemAllocationHandleType cudaMemAllocationType
        cudaMemAllocationTypeInvalid cudaMemAllocationTypeMax cudaMemAllocationTypePinned cudaMemHandleTypeNone
        cudaMemHandleTypePosixFileDescriptor cudaMemHandleTypeWin32 cudaMemHandleTypeWin32Kmt cudaMemLocation
        cudaMemLocationType cudaMemLocationTypeDevice cudaMemLocationTypeInvalid cudaMemPoolAttr cudaMemPoolDestroy
        cudaMemPoolExportPointer cudaMemPoolExportToShareableHandle cudaMemPoolGetAccess cudaMemPoolGetAttribute
        cudaMemPoolImportFromShareableHandle cudaMemPoolImportPointer cudaMemPoolProps cudaMemPoolPtrExportData
        cudaMemPoolReuseAllowInternalDependencies cudaMemPoolReuseAllowOpportunistic
        cudaMemPoolReuseFollowEventDependencies cudaMemPoolSetAccess
      library: CUDA
      since: '11.2'
    - names: >
        cudaDevAttrGPUDirectRDMAFlushWritesOptions cudaDevAttrGPUDirectRDMASupported
        cudaDevAttrGPUDirectRDMAWritesOrdering cudaDevAttrMaxAccessPolicyWindowSize cudaDevAttrMaxPersistingL2CacheSize
        cudaDevAttrMemoryPoolSupportedHandleTypes cudaDeviceFlushGPUDirectRDMAWrites cudaEnableDefault
        cudaEnableLegacyStream cudaEnablePerThreadDefaultStream cudaFlushGPUDirectRDMAWritesOptionHost
        cudaFlushGPUDirectRDMAWritesOptionMemOps cudaFlushGPUDirectRDMAWritesOptions cudaFlushGPUDirectRDMAWritesScope
        cudaFlushGPUDirectRDMAWritesTarget cudaFlushGPUDirectRDMAWritesTargetCurrentDevice
        cudaFlushGPUDirectRDMAWritesToAllDevices cudaFlushGPUDirectRDMAWritesToOwner cudaGPUDirectRDMAWritesOrdering
        cudaGPUDirectRDMAWritesOrderingAllDevices cudaGPUDirectRDMAWritesOrderingNone
        cudaGPUDirectRDMAWritesOrderingOwner cudaGetDriverEntryPointFlags cudaGraphDebugDotFlags
        cudaGraphDebugDotFlagsEventNodeParams cudaGraphDebugDotFlagsExtSemasSignalNodeParams
        cudaGraphDebugDotFlagsExtSemasWaitNodeParams cudaGraphDebugDotFlagsHandles cudaGraphDebugDotFlagsHostNodeParams
        cudaGraphDebugDotFlagsKernelNodeAttributes cudaGraphDebugDotFlagsKernelNodeParams
        cudaGraphDebugDotFlagsMemcpyNodeParams cudaGraphDebugDotFlagsMemsetNodeParams cudaGraphDebugDotFlagsVerbose
        cudaGraphReleaseUserObject cudaGraphRetainUserObject cudaGraphUserObjectMove cudaMemPoolAttrReservedMemCurrent
        cudaMemPoolAttrReservedMemHigh cudaMemPoolAttrUsedMemHigh cudaStreamAddCaptureDependencies
        cudaStreamSetCaptureDependencies cudaStreamUpdateCaptureDependencies cudaStreamUpdateCaptureDependenciesFlags
        cudaUserObjectFlags cudaUserObjectNoDestructorSync cudaUserObjectRelease cudaUserObjectRetain
        cudaUserObjectRetainFlags cudaUserObject_t
      library: CUDA
      since: '11.3'
    - names: >
        cudaDevAttrMax cudaDeviceGetGraphMemAttribute cudaDeviceGraphMemTrim cudaDeviceSetGraphMemAttribute
        cudaErrorMpsConnectionFailed cudaErrorMpsMaxClientsReached cudaErrorMpsMaxConnectionsReached
        cudaErrorMpsRpcFailure cudaErrorMpsServerNotReady cudaErrorUnsupportedExecAffinity cudaGraphAddMemAllocNode
        cudaGraphAddMemFreeNode cudaGraphInstantiateFlagAutoFreeOnLaunch cudaGraphInstantiateFlags
        cudaGraphMemAllocNodeGetParams cudaGraphMemAttrReservedMemCurrent cudaGraphMemAttrReservedMemHigh
        cudaGraphMemAttrUsedMemCurrent cudaGraphMemAttrUsedMemHigh cudaGraphMemAttributeType
        cudaGraphMemFreeNodeGetParams cudaGraphNodeTypeExtSemaphoreSignal cudaGraphNodeTypeExtSemaphoreWait
        cudaGraphNodeTypeMemAlloc cudaGraphNodeTypeMemFree cudaMemAllocNodeParams
      library: CUDA
      since: '11.4'
    - names: >
        cudaChannelFormatKindSignedBlockCompressed4 cudaChannelFormatKindSignedBlockCompressed5
        cudaChannelFormatKindSignedBlockCompressed6H cudaChannelFormatKindSignedNormalized16X1
        cudaChannelFormatKindSignedNormalized16X2 cudaChannelFormatKindSignedNormalized16X4
        cudaChannelFormatKindSignedNormalized8X1 cudaChannelFormatKindSignedNormalized8X2
        cudaChannelFormatKindSignedNormalized8X4 cudaChannelFormatKindUnsignedBlockCompressed1
        cudaChannelFormatKindUnsignedBlockCompressed1SRGB cudaChannelFormatKindUnsignedBlockCompressed2
        cudaChannelFormatKindUnsignedBlockCompressed2SRGB cudaChannelFormatKindUnsignedBlockCompressed3
        cudaChannelFormatKindUnsignedBlockCompressed3SRGB cudaChannelFormatKindUnsignedBlockCompressed4
        cudaChannelFormatKindUnsignedBlockCompressed5 cudaChannelFormatKindUnsignedBlockCompressed6H
        cudaChannelFormatKindUnsignedBlockCompressed7 cudaChannelFormatKindUnsignedBlockCompressed7SRGB
        cudaChannelFormatKindUnsignedNormalized16X1 cudaChannelFormatKindUnsignedNormalized16X2
        cudaChannelFormatKindUnsignedNormalized16X4 cudaChannelFormatKindUnsignedNormalized8X1
        cudaChannelFormatKindUnsignedNormalized8X2 cudaChannelFormatKindUnsignedNormalized8X4
        cudaDevAttrTimelineSemaphoreInteropSupported
      library: CUDA
      since: '11.5'
    - names: >
        cudaArrayDeferredMapping cudaArrayGetMemoryRequirements cudaArrayMemoryRequirements
        cudaDevAttrDeferredMappingCudaArraySupported cudaGraphExecUpdateErrorAttributesChanged cudaGraphNodeGetEnabled
        cudaGraphNodeSetEnabled
      library: CUDA
      since: '11.6'
    - {names: cudaGraphInstantiateFlagUseNodePriority cudaKernelNodeAttributePriority, library: CUDA, since: '11.7'}
    - names: >
        cudaClusterSchedulingPolicy cudaClusterSchedulingPolicyDefault cudaClusterSchedulingPolicyLoadBalancing
        cudaClusterSchedulingPolicySpread cudaDevAttrClusterLaunch cudaErrorInvalidClusterSize
        cudaErrorMpsClientTerminated cudaFuncAttributeClusterDimMustBeSet
        cudaFuncAttributeClusterSchedulingPolicyPreference cudaFuncAttributeNonPortableClusterSizeAllowed
        cudaFuncAttributeRequiredClusterDepth cudaFuncAttributeRequiredClusterHeight
        cudaFuncAttributeRequiredClusterWidth cudaKernelNodeAttributeClusterDimension
        cudaKernelNodeAttributeClusterSchedulingPolicyPreference cudaLaunchAttributeAccessPolicyWindow
        cudaLaunchAttributeClusterSchedulingPolicyPreference cudaLaunchAttributeCooperative cudaLaunchAttributeID
        cudaLaunchAttributeIgnore cudaLaunchAttributePriority cudaLaunchAttributeProgrammaticEvent
        cudaLaunchAttributeSynchronizationPolicy cudaLaunchAttributeValue cudaOccupancyMaxActiveClusters
        cudaOccupancyMaxPotentialClusterSize
      library: CUDA
      since: '11.8'
    - names: >
        cudaDevAttrIpcEventSupport cudaDevAttrMemSyncDomainCount cudaDevAttrReserved122 cudaDevAttrReserved123
        cudaDevAttrReserved124 cudaDriverEntryPointSuccess cudaDriverEntryPointSymbolNotFound
        cudaDriverEntryPointVersionNotSufficent cudaErrorCdpNotSupported cudaErrorCdpVersionMismatch
        cudaGraphExecGetFlags cudaGraphInstantiateError cudaGraphInstantiateFlagDeviceLaunch
        cudaGraphInstantiateFlagUpload cudaGraphInstantiateInvalidStructure
        cudaGraphInstantiateMultipleDevicesNotSupported cudaGraphInstantiateNodeOperationNotSupported
        cudaGraphInstantiateParams cudaGraphInstantiateResult cudaGraphInstantiateSuccess cudaInitDeviceFlagsAreValid
        cudaKernelNodeAttributeMemSyncDomain cudaKernelNodeAttributeMemSyncDomainMap cudaLaunchAttributeMemSyncDomain
        cudaLaunchAttributeMemSyncDomainMap cudaLaunchMemSyncDomain cudaLaunchMemSyncDomainDefault
        cudaLaunchMemSyncDomainMap cudaLaunchMemSyncDomainRemote cudaStreamAttributeMemSyncDomain
        cudaStreamAttributeMemSyncDomainMap cudaStreamAttributePriority
      library: CUDA
      since: '12.0'
    - names: >
        cudaDevAttrReserved127 cudaDevAttrReserved128 cudaDevAttrReserved129 cudaDevAttrReserved132 cudaDeviceSyncMemops
        cudaErrorUnsupportedDevSideSync cudaGetKernel cudaKernel_t
      library: CUDA
      since: '12.1'
    - names: >
        cudaChildGraphNodeParams cudaDevAttrHostNumaId cudaDevAttrNumaConfig cudaDevAttrNumaId cudaDeviceNumaConfig
        cudaDeviceNumaConfigNone cudaDeviceNumaConfigNumaNode cudaEventRecordNodeParams cudaEventWaitNodeParams
        cudaExternalSemaphoreSignalNodeParamsV2 cudaExternalSemaphoreWaitNodeParamsV2 cudaGraphExecNodeSetParams
        cudaGraphNodeParams cudaGraphNodeSetParams cudaHostNodeParamsV2 cudaKernelNodeParamsV2 cudaMemAllocNodeParamsV2
        cudaMemFreeNodeParams cudaMemLocationTypeHost cudaMemLocationTypeHostNuma cudaMemLocationTypeHostNumaCurrent
        cudaMemRangeAttributeLastPrefetchLocationId cudaMemRangeAttributeLastPrefetchLocationType
        cudaMemRangeAttributePreferredLocationId cudaMemRangeAttributePreferredLocationType cudaMemcpyNodeParams
        cudaMemsetParamsV2
      library: CUDA
      since: '12.2'
    - names: >
        cudaConditionalNodeParams cudaDevAttrMpsEnabled cudaErrorLossyQuery cudaFuncGetName cudaGraphCondAssignDefault
        cudaGraphCondTypeIf cudaGraphCondTypeWhile cudaGraphConditionalHandleFlags cudaGraphConditionalNodeType
        cudaGraphDebugDotFlagsConditionalNodeParams cudaGraphDependencyType cudaGraphDependencyTypeDefault
        cudaGraphDependencyTypeProgrammatic cudaGraphEdgeData cudaGraphKernelNodePortDefault
        cudaGraphKernelNodePortLaunchCompletion cudaGraphKernelNodePortProgrammatic cudaGraphNodeTypeConditional
        cudaLaunchAttributeLaunchCompletionEvent cudaMemFabricHandle_t
      library: CUDA
      since: '12.3'
    - names: >
        cudaAsyncCallback cudaAsyncCallbackEntry cudaAsyncCallbackHandle_t cudaAsyncNotificationInfo
        cudaAsyncNotificationInfo_t cudaDeviceRegisterAsyncNotification cudaDeviceUnregisterAsyncNotification
        cudaFuncGetParamInfo cudaGraphDeviceNode_t cudaGraphKernelNodeField cudaGraphKernelNodeFieldEnabled
        cudaGraphKernelNodeFieldGridDim cudaGraphKernelNodeFieldInvalid cudaGraphKernelNodeFieldParam
        cudaGraphKernelNodeUpdate cudaKernelNodeAttributeDeviceUpdatableKernelNode
        cudaLaunchAttributeDeviceUpdatableKernelNode cudaMemHandleTypeFabric
      library: CUDA
      since: '12.4'
    - names: >
        cudaDevAttrD3D12CigSupported cudaKernelNodeAttributePreferredSharedMemoryCarveout
        cudaLaunchAttributePreferredSharedMemoryCarveout
      library: CUDA
      since: '12.5'
    - names: cudaErrorFunctionNotLoaded cudaErrorInvalidResourceConfiguration cudaErrorInvalidResourceType
      library: CUDA
      since: '12.6'
    - names: >
        CUDA_R_6F_E2M3 CUDA_R_6F_E3M2 CUDA_R_8F_UE4M3 cudaChannelFormatKindUnsignedNormalized1010102
        cudaDevAttrGpuPciDeviceId cudaDevAttrGpuPciSubsystemId cudaDevAttrHostNumaMultinodeIpcSupported
        cudaErrorContained cudaErrorTensorMemoryLeak cudaGraphCondTypeSwitch cudaGraphInstantiateConditionalHandleUnused
        cudaJitCacheMode cudaJitCacheOptionCA cudaJitCacheOptionCG cudaJitCacheOptionNone cudaJitErrorLogBuffer
        cudaJitErrorLogBufferSizeBytes cudaJitFallbackStrategy cudaJitGenerateDebugInfo cudaJitGenerateLineInfo
        cudaJitInfoLogBuffer cudaJitInfoLogBufferSizeBytes cudaJitLogVerbose cudaJitMaxRegisters
        cudaJitMaxThreadsPerBlock cudaJitMinCtaPerSm cudaJitOptimizationLevel cudaJitOption
        cudaJitOverrideDirectiveValues cudaJitPositionIndependentCode cudaJitThreadsPerBlock cudaJitWallTime
        cudaJit_CacheMode cudaJit_Fallback cudaKernelSetAttributeForDevice cudaLaunchAttributePreferredClusterDimension
        cudaLibraryBinaryIsPreserved cudaLibraryEnumerateKernels cudaLibraryGetGlobal cudaLibraryGetKernel
        cudaLibraryGetKernelCount cudaLibraryGetManaged cudaLibraryGetUnifiedFunction
        cudaLibraryHostUniversalFunctionAndDataTable cudaLibraryLoadData cudaLibraryLoadFromFile cudaLibraryOption
        cudaLibraryUnload cudaLibrary_t cudaMemPoolCreateUsageHwDecompress cudaMemcpy3DBatchAsync cudaMemcpy3DBatchOp
        cudaMemcpy3DOperand cudaMemcpy3DOperandType cudaMemcpyAttributes cudaMemcpyFlagDefault
        cudaMemcpyFlagPreferOverlapWithCompute cudaMemcpyFlags cudaMemcpyOperandTypeArray cudaMemcpyOperandTypeMax
        cudaMemcpyOperandTypePointer cudaMemcpySrcAccessOrder cudaMemcpySrcAccessOrderAny
        cudaMemcpySrcAccessOrderDuringApiCall cudaMemcpySrcAccessOrderInvalid cudaMemcpySrcAccessOrderMax
        cudaMemcpySrcAccessOrderStream cudaOffset3D cudaPreferBinary cudaPreferPtx cudaStreamGetDevice
      library: CUDA
      since: '12.8'
    - names: >
        cudaDevAttrHostNumaMemoryPoolsSupported cudaDevAttrReserved141 cudaDevAttrVulkanCigSupported
        cudaGraphChildGraphNodeOwnership cudaGraphChildGraphOwnershipClone cudaGraphChildGraphOwnershipMove
      library: CUDA
      since: '12.9'
    - names: >
        cudaAtomicCapabilityReduction cudaAtomicCapabilityScalar128 cudaAtomicCapabilityScalar32
        cudaAtomicCapabilityScalar64 cudaAtomicCapabilitySigned cudaAtomicCapabilityUnsigned
        cudaAtomicCapabilityVector32x4 cudaAtomicOperation cudaAtomicOperationAnd cudaAtomicOperationCAS
        cudaAtomicOperationCapability cudaAtomicOperationExchange cudaAtomicOperationFloatAdd
        cudaAtomicOperationFloatMax cudaAtomicOperationFloatMin cudaAtomicOperationIntegerAdd
        cudaAtomicOperationIntegerDecrement cudaAtomicOperationIntegerIncrement cudaAtomicOperationIntegerMax
        cudaAtomicOperationIntegerMin cudaAtomicOperationOr cudaAtomicOperationXOR cudaCGScopeReserved
        cudaDevAttrHostMemoryPoolsSupported cudaDevAttrOnlyPartialHostNativeAtomicSupported cudaDevAttrReserved145
        cudaDevAttrReserved96 cudaDevP2PAttrOnlyPartialNativeAtomicSupported cudaDeviceGetHostAtomicCapabilities
        cudaDeviceGetP2PAtomicCapabilities cudaEmulationMantissaControl cudaEmulationMantissaControl_t
        cudaEmulationSpecialValuesSupport cudaEmulationSpecialValuesSupport_t cudaEmulationStrategy
        cudaEmulationStrategy_t cudaKernelNodeAttributeNvlinkUtilCentricScheduling
        cudaLaunchAttributeNvlinkUtilCentricScheduling cudaLogIterator cudaLogLevel cudaLogLevelError
        cudaLogLevelWarning cudaLogsCallbackHandle cudaLogsCallback_t cudaLogsCurrent cudaLogsDumpToFile
        cudaLogsDumpToMemory cudaLogsRegisterCallback cudaLogsUnregisterCallback cudaMemAllocationTypeManaged
        cudaMemDiscardAndPrefetchBatchAsync cudaMemDiscardBatchAsync cudaMemGetDefaultMemPool cudaMemGetMemPool
        cudaMemLocationTypeNone cudaMemPrefetchBatchAsync cudaMemSetMemPool
      library: CUDA
      since: '13.0'
    - names: >
        cudaDevResource cudaDevResourceDesc_t cudaDevResourceGenerateDesc cudaDevResourceType cudaDevResourceTypeInvalid
        cudaDevResourceTypeSm cudaDevResourceTypeWorkqueue cudaDevResourceTypeWorkqueueConfig cudaDevSmResource
        cudaDevSmResourceGroupBackfill cudaDevSmResourceGroupDefault cudaDevSmResourceGroupParams
        cudaDevSmResourceGroup_flags cudaDevSmResourceSplit cudaDevSmResourceSplitByCount
        cudaDevSmResourceSplitByCount_flags cudaDevSmResourceSplitIgnoreSmCoscheduling
        cudaDevSmResourceSplitMaxPotentialClusterSize cudaDevWorkqueueConfigResource cudaDevWorkqueueConfigScope
        cudaDevWorkqueueConfigScopeDeviceCtx cudaDevWorkqueueConfigScopeGreenCtxBalanced cudaDevWorkqueueResource
        cudaDeviceGetDevResource cudaDeviceGetExecutionCtx cudaErrorStreamDetached cudaExecutionContext_t
        cudaExecutionCtxDestroy cudaExecutionCtxGetDevResource cudaExecutionCtxGetDevice cudaExecutionCtxGetId
        cudaExecutionCtxRecordEvent cudaExecutionCtxStreamCreate cudaExecutionCtxSynchronize cudaExecutionCtxWaitEvent
        cudaGraphExecGetId cudaGraphGetId cudaGraphNodeGetContainingGraph cudaGraphNodeGetLocalId
        cudaGraphNodeGetToolsId cudaGreenCtxCreate cudaStreamGetDevResource
      library: CUDA
      since: '13.1'
    - names: >
        cudaErrorVersionTranslation cudaFuncGetParamCount cudaGraphChildGraphOwnershipInvalid cudaGraphNodeGetParams
        cudaHostTaskBlocking cudaHostTaskSpinWait cudaHostTaskSyncMode cudaKernelFunctionType
        cudaKernelFunctionTypeDeviceEntry cudaKernelFunctionTypeFunction cudaKernelFunctionTypeKernel
        cudaKernelFunctionTypeUnspecified cudaLaunchAttributePortableClusterMode
        cudaLaunchAttributePortableClusterSizeMode cudaLaunchAttributeSharedMemoryMode
        cudaLaunchPortableClusterModeAllowNonPortable cudaLaunchPortableClusterModeDefault
        cudaLaunchPortableClusterModeRequirePortable cudaMemLocationTypeInvisible cudaMemPoolAttrAllocationType
        cudaMemPoolAttrExportHandleTypes cudaMemPoolAttrHwDecompressEnabled cudaMemPoolAttrLocationId
        cudaMemPoolAttrLocationType cudaMemPoolAttrMaxPoolSize cudaMemcpy3DWithAttributesAsync
        cudaMemcpyWithAttributesAsync cudaSharedMemoryMode cudaSharedMemoryModeAllowNonPortable
        cudaSharedMemoryModeDefault cudaSharedMemoryModeRequirePortable
      library: CUDA
      since: '13.2'
    - names: >
        CUDA_ARRAY3D_COLOR_ATTACHMENT CUDA_ERROR_CAPTURED_EVENT CUDA_ERROR_ILLEGAL_STATE
        CUDA_ERROR_STREAM_CAPTURE_IMPLICIT CUDA_ERROR_STREAM_CAPTURE_INVALIDATED CUDA_ERROR_STREAM_CAPTURE_ISOLATION
        CUDA_ERROR_STREAM_CAPTURE_MERGE CUDA_ERROR_STREAM_CAPTURE_UNJOINED CUDA_ERROR_STREAM_CAPTURE_UNMATCHED
        CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED CUDA_ERROR_SYSTEM_NOT_READY
        CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32 CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32 CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT
        CU_GRAPH_NODE_TYPE_EMPTY CU_GRAPH_NODE_TYPE_GRAPH CU_GRAPH_NODE_TYPE_HOST CU_GRAPH_NODE_TYPE_KERNEL
        CU_GRAPH_NODE_TYPE_MEMCPY CU_GRAPH_NODE_TYPE_MEMSET CU_LIMIT_MAX_L2_FETCH_GRANULARITY
        CU_STREAM_CAPTURE_STATUS_ACTIVE CU_STREAM_CAPTURE_STATUS_INVALIDATED CU_STREAM_CAPTURE_STATUS_NONE
        CUexternalMemory CUexternalMemoryHandleType CUexternalSemaphore CUexternalSemaphoreHandleType CUgraph
        CUgraphExec CUgraphNode CUgraphNodeType CUhostFn CUstreamCaptureStatus cuDestroyExternalMemory
        cuDestroyExternalSemaphore cuDeviceGetLuid cuExternalMemoryGetMappedBuffer
        cuExternalMemoryGetMappedMipmappedArray cuGraphAddChildGraphNode cuGraphAddDependencies cuGraphAddEmptyNode
        cuGraphAddHostNode cuGraphAddKernelNode cuGraphAddMemcpyNode cuGraphAddMemsetNode cuGraphChildGraphNodeGetGraph
        cuGraphClone cuGraphCreate cuGraphDestroy cuGraphDestroyNode cuGraphExecDestroy cuGraphGetEdges cuGraphGetNodes
        cuGraphGetRootNodes cuGraphHostNodeGetParams cuGraphHostNodeSetParams cuGraphInstantiate
        cuGraphKernelNodeGetParams cuGraphKernelNodeSetParams cuGraphLaunch cuGraphMemcpyNodeGetParams
        cuGraphMemcpyNodeSetParams cuGraphMemsetNodeGetParams cuGraphMemsetNodeSetParams cuGraphNodeFindInClone
        cuGraphNodeGetDependencies cuGraphNodeGetDependentNodes cuGraphNodeGetType cuGraphRemoveDependencies
        cuImportExternalMemory cuImportExternalSemaphore cuLaunchHostFunc cuSignalExternalSemaphoresAsync
        cuStreamBeginCapture cuStreamEndCapture cuStreamIsCapturing cuWaitExternalSemaphoresAsync
      library: CUDA
      since: '10.0'
    - names: >
        CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD
        CUDA_ERROR_SYSTEM_DRIVER_MISMATCH CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED CU_STREAM_CAPTURE_MODE_GLOBAL
        CU_STREAM_CAPTURE_MODE_RELAXED CU_STREAM_CAPTURE_MODE_THREAD_LOCAL CU_TARGET_COMPUTE_72 CUstreamCaptureMode
        cuGraphExecKernelNodeSetParams cuStreamGetCaptureInfo cuThreadExchangeStreamCaptureMode
      library: CUDA
      since: '10.1'
    - names: >
        CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE CUDA_ERROR_TIMEOUT
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED
        CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC
        CU_GRAPH_EXEC_UPDATE_ERROR CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED
        CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED
        CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED
        CU_GRAPH_EXEC_UPDATE_SUCCESS CU_MEM_ACCESS_FLAGS_PROT_MAX CU_MEM_ACCESS_FLAGS_PROT_NONE
        CU_MEM_ACCESS_FLAGS_PROT_READ CU_MEM_ACCESS_FLAGS_PROT_READWRITE CU_MEM_ALLOCATION_TYPE_INVALID
        CU_MEM_ALLOCATION_TYPE_MAX CU_MEM_ALLOCATION_TYPE_PINNED CU_MEM_ALLOC_GRANULARITY_MINIMUM
        CU_MEM_ALLOC_GRANULARITY_RECOMMENDED CU_MEM_HANDLE_TYPE_MAX CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
        CU_MEM_HANDLE_TYPE_WIN32 CU_MEM_HANDLE_TYPE_WIN32_KMT CU_MEM_LOCATION_TYPE_DEVICE CU_MEM_LOCATION_TYPE_INVALID
        CU_MEM_LOCATION_TYPE_MAX CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES
        CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE CU_POINTER_ATTRIBUTE_MAPPED CU_POINTER_ATTRIBUTE_RANGE_SIZE
        CU_POINTER_ATTRIBUTE_RANGE_START_ADDR CUgraphExecUpdateResult CUmemAccessDesc CUmemAccess_flags
        CUmemAllocationGranularity_flags CUmemAllocationHandleType CUmemAllocationProp CUmemAllocationType CUmemLocation
        CUmemLocationType cuDeviceGetNvSciSyncAttributes cuGraphExecHostNodeSetParams cuGraphExecMemcpyNodeSetParams
        cuGraphExecMemsetNodeSetParams cuGraphExecUpdate cuMemAddressFree cuMemExportToShareableHandle cuMemGetAccess
        cuMemGetAllocationGranularity cuMemGetAllocationPropertiesFromHandle cuMemImportFromShareableHandle cuMemRelease
        cuMemSetAccess cuMemUnmap
      library: CUDA
      since: '10.2'
    - names: >
        CU_ACCESS_PROPERTY_NORMAL CU_ACCESS_PROPERTY_PERSISTING CU_ACCESS_PROPERTY_STREAMING
        CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED
        CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR
        CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK
        CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE
        CU_LIMIT_PERSISTING_L2_CACHE_SIZE CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE
        CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY CU_SYNC_POLICY_AUTO
        CU_SYNC_POLICY_BLOCKING_SYNC CU_SYNC_POLICY_SPIN CU_SYNC_POLICY_YIELD CU_TARGET_COMPUTE_80
        CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION CUaccessPolicyWindow CUaccessProperty CUkernelNodeAttrID
        CUkernelNodeAttrValue CUstreamAttrID CUstreamAttrValue CUsynchronizationPolicy cuCtxResetPersistingL2Cache
        cuFuncGetModule cuGraphKernelNodeCopyAttributes cuGraphKernelNodeGetAttribute cuGraphKernelNodeSetAttribute
        cuMemRetainAllocationHandle cuOccupancyAvailableDynamicSMemPerBlock cuStreamCopyAttributes cuStreamGetAttribute
        cuStreamSetAttribute
      library: CUDA
      since: '11.0'
    - names: >
        CUDA_ARRAY3D_SPARSE CUDA_ERROR_DEVICE_NOT_LICENSED CUDA_ERROR_STUB_LIBRARY CUDA_ERROR_UNSUPPORTED_PTX_VERSION
        CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL
        CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED
        CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED CU_EVENT_RECORD_DEFAULT CU_EVENT_RECORD_EXTERNAL
        CU_EVENT_WAIT_DEFAULT CU_EVENT_WAIT_EXTERNAL CU_GRAPH_NODE_TYPE_EVENT_RECORD CU_GRAPH_NODE_TYPE_WAIT_EVENT
        CU_MEMHOSTREGISTER_READ_ONLY CU_MEM_CREATE_USAGE_TILE_POOL CU_MEM_HANDLE_TYPE_GENERIC CU_MEM_OPERATION_TYPE_MAP
        CU_MEM_OPERATION_TYPE_UNMAP CU_POINTER_ATTRIBUTE_ACCESS_FLAGS CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE
        CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE CU_TARGET_COMPUTE_86
        CUarrayMapInfo CUarraySparseSubresourceType CUevent_record_flags CUevent_wait_flags CUmemHandleType
        CUmemOperationType cuArrayGetSparseProperties cuDeviceGetTexture1DLinearMaxWidth cuEventRecordWithFlags
        cuGraphAddEventRecordNode cuGraphAddEventWaitNode cuGraphEventRecordNodeGetEvent cuGraphEventRecordNodeSetEvent
        cuGraphEventWaitNodeGetEvent cuGraphEventWaitNodeSetEvent cuGraphExecChildGraphNodeSetParams
        cuGraphExecEventRecordNodeSetEvent cuGraphExecEventWaitNodeSetEvent cuGraphUpload cuMemMapArrayAsync
      library: CUDA
      since: '11.1'
    - names: >
        CUDA_ERROR_JIT_COMPILATION_DISABLED CU_AD_FORMAT_NV12 CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED
        CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32
        CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL
        CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT CU_MEMPOOL_ATTR_RELEASE_THRESHOLD
        CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC
        CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES CU_MEM_HANDLE_TYPE_NONE CUmemPoolProps CUmemPoolPtrExportData
        CUmemPool_attribute CUmemoryPool cuArrayGetPlane cuDeviceGetDefaultMemPool cuDeviceGetMemPool cuDeviceSetMemPool
        cuGraphAddExternalSemaphoresSignalNode cuGraphAddExternalSemaphoresWaitNode
        cuGraphExecExternalSemaphoresSignalNodeSetParams cuGraphExecExternalSemaphoresWaitNodeSetParams
        cuGraphExternalSemaphoresSignalNodeGetParams cuGraphExternalSemaphoresSignalNodeSetParams
        cuGraphExternalSemaphoresWaitNodeGetParams cuGraphExternalSemaphoresWaitNodeSetParams cuMemAllocAsync
        cuMemAllocFromPoolAsync cuMemFreeAsync cuMemPoolCreate cuMemPoolDestroy cuMemPoolExportPointer
        cuMemPoolExportToShareableHandle cuMemPoolGetAccess cuMemPoolGetAttribute cuMemPoolImportFromShareableHandle
        cuMemPoolImportPointer cuMemPoolSetAccess cuMemPoolSetAttribute cuMemPoolTrimTo
      library: CUDA
      since: '11.2'
    - names: >
        CUGPUDirectRDMAWritesOrdering CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS
        CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING
        CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER
        CU_GET_PROC_ADDRESS_DEFAULT CU_GET_PROC_ADDRESS_LEGACY_STREAM CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM
        CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE
        CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS
        CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS
        CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS
        CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS
        CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS
        CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE CU_GRAPH_USER_OBJECT_MOVE
        CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH CU_MEMPOOL_ATTR_USED_MEM_CURRENT
        CU_MEMPOOL_ATTR_USED_MEM_HIGH CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE CU_STREAM_ADD_CAPTURE_DEPENDENCIES
        CU_STREAM_SET_CAPTURE_DEPENDENCIES CU_USER_OBJECT_NO_DESTRUCTOR_SYNC CUdriverProcAddress_flags
        CUflushGPUDirectRDMAWritesOptions CUflushGPUDirectRDMAWritesScope CUflushGPUDirectRDMAWritesTarget
        CUgraphDebugDot_flags CUstreamUpdateCaptureDependencies_flags CUuserObject CUuserObjectRetain_flags
        CUuserObject_flags cuFlushGPUDirectRDMAWrites cuGraphDebugDotPrint cuGraphReleaseUserObject
        cuGraphRetainUserObject cuStreamUpdateCaptureDependencies cuUserObjectCreate cuUserObjectRelease
        cuUserObjectRetain
      library: CUDA
      since: '11.3'
    - names: >
        CUDA_ERROR_EXTERNAL_DEVICE CUDA_ERROR_MPS_CONNECTION_FAILED CUDA_ERROR_MPS_MAX_CLIENTS_REACHED
        CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED CUDA_ERROR_MPS_RPC_FAILURE CUDA_ERROR_MPS_SERVER_NOT_READY
        CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY CU_EXEC_AFFINITY_TYPE_MAX CU_EXEC_AFFINITY_TYPE_SM_COUNT
        CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS
        CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT
        CU_GRAPH_MEM_ATTR_USED_MEM_HIGH CU_GRAPH_NODE_TYPE_MEM_ALLOC CU_GRAPH_NODE_TYPE_MEM_FREE CU_JIT_FMA CU_JIT_FTZ
        CU_JIT_INPUT_NVVM CU_JIT_LTO CU_JIT_PREC_DIV CU_JIT_PREC_SQRT CUexecAffinityParam CUexecAffinitySmCount
        CUexecAffinityType CUgraphInstantiate_flags CUgraphMem_attribute cuCtxGetExecAffinity
        cuDeviceGetExecAffinitySupport cuDeviceGetGraphMemAttribute cuDeviceGraphMemTrim cuDeviceSetGraphMemAttribute
        cuGraphAddMemAllocNode cuGraphAddMemFreeNode cuGraphInstantiateWithFlags cuGraphMemAllocNodeGetParams
        cuGraphMemFreeNodeGetParams
      library: CUDA
      since: '11.4'
    - names: >
        CU_AD_FORMAT_BC1_UNORM CU_AD_FORMAT_BC1_UNORM_SRGB CU_AD_FORMAT_BC2_UNORM CU_AD_FORMAT_BC2_UNORM_SRGB
        CU_AD_FORMAT_BC3_UNORM CU_AD_FORMAT_BC3_UNORM_SRGB CU_AD_FORMAT_BC4_SNORM CU_AD_FORMAT_BC4_UNORM
        CU_AD_FORMAT_BC5_SNORM CU_AD_FORMAT_BC5_UNORM CU_AD_FORMAT_BC6H_SF16 CU_AD_FORMAT_BC6H_UF16
        CU_AD_FORMAT_BC7_UNORM CU_AD_FORMAT_BC7_UNORM_SRGB CU_AD_FORMAT_SNORM_INT16X1 CU_AD_FORMAT_SNORM_INT16X2
        CU_AD_FORMAT_SNORM_INT16X4 CU_AD_FORMAT_SNORM_INT8X1 CU_AD_FORMAT_SNORM_INT8X2 CU_AD_FORMAT_SNORM_INT8X4
        CU_AD_FORMAT_UNORM_INT16X1 CU_AD_FORMAT_UNORM_INT16X2 CU_AD_FORMAT_UNORM_INT16X4 CU_AD_FORMAT_UNORM_INT8X1
        CU_AD_FORMAT_UNORM_INT8X2 CU_AD_FORMAT_UNORM_INT8X4
      library: CUDA
      since: '11.5'
    - names: >
        CUDA_ARRAY3D_DEFERRED_MAPPING CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED
        CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED CU_TRSF_SEAMLESS_CUBEMAP cuArrayGetMemoryRequirements
        cuGraphNodeGetEnabled cuGraphNodeSetEnabled cuMipmappedArrayGetMemoryRequirements
      library: CUDA
      since: '11.6'
    - names: >
        CUDA_ERROR_DEVICE_UNAVAILABLE CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED
        CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS CU_GRAPH_NODE_TYPE_BATCH_MEM_OP
        CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES CU_JIT_REFERENCED_KERNEL_COUNT CU_JIT_REFERENCED_KERNEL_NAMES
        CU_JIT_REFERENCED_VARIABLE_COUNT CU_JIT_REFERENCED_VARIABLE_NAMES CU_KERNEL_NODE_ATTRIBUTE_PRIORITY
        CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT CU_LAUNCH_PARAM_END_AS_INT
        CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD CU_MEM_RANGE_HANDLE_TYPE_MAX CU_MODULE_EAGER_LOADING CU_MODULE_LAZY_LOADING
        CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR CU_POINTER_ATTRIBUTE_MAPPING_SIZE CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID
        CU_STREAM_MEMORY_BARRIER_TYPE_GPU CU_STREAM_MEMORY_BARRIER_TYPE_SYS CU_STREAM_MEM_OP_BARRIER
        CU_TARGET_COMPUTE_87 CUmemRangeHandleType CUmoduleLoadingMode CUstreamMemoryBarrier_flags
        cuGraphAddBatchMemOpNode cuGraphBatchMemOpNodeGetParams cuGraphBatchMemOpNodeSetParams
        cuGraphExecBatchMemOpNodeSetParams cuMemGetHandleForAddressRange cuModuleGetLoadingMode
      library: CUDA
      since: '11.7'
    - names: >
        CUDA_ERROR_INVALID_CLUSTER_SIZE CUDA_ERROR_MPS_CLIENT_TERMINATED CU_CLUSTER_SCHEDULING_POLICY_DEFAULT
        CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING CU_CLUSTER_SCHEDULING_POLICY_SPREAD
        CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH CU_EVENT_SCHED_AUTO CU_EVENT_SCHED_BLOCKING_SYNC CU_EVENT_SCHED_SPIN
        CU_EVENT_SCHED_YIELD CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE
        CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION
        CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW
        CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE
        CU_LAUNCH_ATTRIBUTE_COOPERATIVE CU_LAUNCH_ATTRIBUTE_IGNORE CU_LAUNCH_ATTRIBUTE_PRIORITY
        CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION
        CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY CU_TARGET_COMPUTE_89 CU_TARGET_COMPUTE_90 CUclusterSchedulingPolicy
        CUevent_sched_flags CUlaunchAttribute CUlaunchAttributeID CUlaunchAttributeValue CUlaunchConfig
        cuOccupancyMaxActiveClusters cuOccupancyMaxPotentialClusterSize
      library: CUDA
      since: '11.8'
    - names: >
        CUDA_ERROR_CDP_NOT_SUPPORTED CUDA_ERROR_CDP_VERSION_MISMATCH CU_COMPUTE_ACCELERATED_TARGET_BASE
        CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1 CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1
        CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1 CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED
        CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED
        CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS CU_GET_PROC_ADDRESS_SUCCESS CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND
        CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO
        CU_JIT_POSITION_INDEPENDENT_CODE CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN
        CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN
        CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE
        CU_LIBRARY_BINARY_IS_PRESERVED CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE CU_LIBRARY_NUM_OPTIONS
        CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP CU_STREAM_ATTRIBUTE_PRIORITY
        CU_TARGET_COMPUTE_90A CU_TENSOR_MAP_DATA_TYPE_BFLOAT16 CU_TENSOR_MAP_DATA_TYPE_FLOAT16
        CU_TENSOR_MAP_DATA_TYPE_FLOAT32 CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ CU_TENSOR_MAP_DATA_TYPE_FLOAT64
        CU_TENSOR_MAP_DATA_TYPE_INT32 CU_TENSOR_MAP_DATA_TYPE_INT64 CU_TENSOR_MAP_DATA_TYPE_TFLOAT32
        CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ CU_TENSOR_MAP_DATA_TYPE_UINT16 CU_TENSOR_MAP_DATA_TYPE_UINT32
        CU_TENSOR_MAP_DATA_TYPE_UINT64 CU_TENSOR_MAP_DATA_TYPE_UINT8 CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA
        CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE CU_TENSOR_MAP_INTERLEAVE_16B CU_TENSOR_MAP_INTERLEAVE_32B
        CU_TENSOR_MAP_INTERLEAVE_NONE CU_TENSOR_MAP_L2_PROMOTION_L2_128B CU_TENSOR_MAP_L2_PROMOTION_L2_256B
        CU_TENSOR_MAP_L2_PROMOTION_L2_64B CU_TENSOR_MAP_L2_PROMOTION_NONE CU_TENSOR_MAP_NUM_QWORDS
        CU_TENSOR_MAP_SWIZZLE_128B CU_TENSOR_MAP_SWIZZLE_32B CU_TENSOR_MAP_SWIZZLE_64B CU_TENSOR_MAP_SWIZZLE_NONE
        CUdriverProcAddressQueryResult CUgraphExecUpdateResultInfo CUgraphInstantiateResult CUkernel
        CUlaunchMemSyncDomain CUlaunchMemSyncDomainMap CUlibrary CUlibraryHostUniversalFunctionAndDataTable
        CUlibraryOption CUtensorMapFloatOOBfill CUtensorMapInterleave CUtensorMapL2promotion cuCtxGetId
        cuGraphExecGetFlags cuGraphInstantiateWithParams cuKernelGetAttribute cuKernelGetFunction cuKernelSetAttribute
        cuKernelSetCacheConfig cuLibraryGetGlobal cuLibraryGetKernel cuLibraryGetManaged cuLibraryGetModule
        cuLibraryGetUnifiedFunction cuLibraryLoadFromFile cuLibraryUnload cuStreamGetId cuTensorMapEncodeIm2col
        cuTensorMapReplaceAddress
      library: CUDA
      since: '12.0'
    - names: >
        CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC CU_COREDUMP_ENABLE_ON_EXCEPTION CU_COREDUMP_ENABLE_USER_TRIGGER
        CU_COREDUMP_FILE CU_COREDUMP_LIGHTWEIGHT CU_COREDUMP_MAX CU_COREDUMP_PIPE CU_COREDUMP_TRIGGER_HOST
        CU_CTX_COREDUMP_ENABLE CU_CTX_SYNC_MEMOPS CU_CTX_USER_COREDUMP_ENABLE CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED
        CU_LAUNCH_ATTRIBUTE_MAX CU_MULTICAST_GRANULARITY_MINIMUM CU_MULTICAST_GRANULARITY_RECOMMENDED CUcoredumpSettings
        CUmulticastGranularity_flags CUmulticastObjectProp cuCoredumpGetAttribute cuCoredumpGetAttributeGlobal
        cuCoredumpSetAttribute cuCoredumpSetAttributeGlobal cuCtxSetFlags cuMulticastAddDevice cuMulticastBindAddr
        cuMulticastBindMem cuMulticastGetGranularity cuMulticastUnbind
      library: CUDA
      since: '12.1'
    - names: >
        CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID CU_DEVICE_ATTRIBUTE_NUMA_CONFIG CU_DEVICE_ATTRIBUTE_NUMA_ID
        CU_DEVICE_NUMA_CONFIG_NONE CU_DEVICE_NUMA_CONFIG_NUMA_NODE CU_MEM_LOCATION_TYPE_HOST
        CU_MEM_LOCATION_TYPE_HOST_NUMA CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE
        CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE CUdeviceNumaConfig
        CUgraphNodeParams cuGraphAddNode cuGraphExecNodeSetParams cuGraphNodeSetParams
      library: CUDA
      since: '12.2'
    - names: >
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED CU_DEVICE_ATTRIBUTE_MPS_ENABLED CU_GRAPH_COND_ASSIGN_DEFAULT
        CU_GRAPH_COND_TYPE_IF CU_GRAPH_COND_TYPE_WHILE CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS
        CU_GRAPH_DEPENDENCY_TYPE_DEFAULT CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC CU_GRAPH_KERNEL_NODE_PORT_DEFAULT
        CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC CU_GRAPH_NODE_TYPE_CONDITIONAL
        CU_JIT_MIN_CTA_PER_SM CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT CUgraphConditionalHandle
        CUgraphConditionalNodeType CUgraphDependencyType CUgraphEdgeData cuFuncGetName cuGraphConditionalHandleCreate
        cuKernelGetName cuStreamBeginCaptureToGraph
      library: CUDA
      since: '12.3'
    - names: >
        CUDA_ERROR_FUNCTION_NOT_LOADED CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION CUDA_ERROR_INVALID_RESOURCE_TYPE
        CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET CU_DEV_RESOURCE_TYPE_INVALID CU_DEV_RESOURCE_TYPE_SM
        CU_FUNCTION_LOADING_STATE_LOADED CU_FUNCTION_LOADING_STATE_MAX CU_FUNCTION_LOADING_STATE_UNLOADED
        CU_GREEN_CTX_DEFAULT_STREAM CU_JIT_MAX_THREADS_PER_BLOCK CU_JIT_OVERRIDE_DIRECTIVE_VALUES
        CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE
        CUasyncCallback CUasyncCallbackHandle CUasyncNotificationInfo CUasyncNotificationType CUdevResource
        CUdevResourceDesc CUdevResourceType CUdevSmResource CUfunctionLoadingState CUgraphDeviceNode
        CUgreenCtxCreate_flags cuCtxFromGreenCtx cuCtxGetDevResource cuDevResourceGenerateDesc
        cuDevSmResourceSplitByCount cuDeviceGetDevResource cuDeviceRegisterAsyncNotification
        cuDeviceUnregisterAsyncNotification cuFuncGetParamInfo cuFuncIsLoaded cuFuncLoad cuGreenCtxDestroy
        cuGreenCtxGetDevResource cuGreenCtxRecordEvent cuGreenCtxWaitEvent cuKernelGetParamInfo
        cuLibraryEnumerateKernels cuLibraryGetKernelCount cuModuleEnumerateFunctions cuModuleGetFunctionCount
        cuStreamGetGreenCtx
      library: CUDA
      since: '12.4'
    - names: >
        CUCoredumpGenerationFlags CUDA_ARRAY3D_VIDEO_ENCODE_DECODE CU_AD_FORMAT_AYUV CU_AD_FORMAT_MAX CU_AD_FORMAT_NV16
        CU_AD_FORMAT_P010 CU_AD_FORMAT_P016 CU_AD_FORMAT_P210 CU_AD_FORMAT_P216 CU_AD_FORMAT_Y210 CU_AD_FORMAT_Y216
        CU_AD_FORMAT_Y410 CU_AD_FORMAT_Y416 CU_AD_FORMAT_Y444_PLANAR10 CU_AD_FORMAT_Y444_PLANAR8 CU_AD_FORMAT_YUY2
        CU_COREDUMP_DEFAULT_FLAGS CU_COREDUMP_GENERATION_FLAGS CU_COREDUMP_LIGHTWEIGHT_FLAGS CU_COREDUMP_SKIP_ABORT
        CU_COREDUMP_SKIP_GLOBAL_MEMORY CU_COREDUMP_SKIP_LOCAL_MEMORY CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES
        CU_COREDUMP_SKIP_SHARED_MEMORY CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED
        CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE
        CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT
        CU_LIMIT_CIG_ENABLED CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED CU_LIMIT_SHMEM_SIZE CUcigDataType CUctxCigParam
        CUctxCreateParams cuCtxWaitEvent cuGreenCtxStreamCreate cuKernelGetLibrary
      library: CUDA
      since: '12.5'
    - {names: CU_COREDUMP_SKIP_CONSTBANK_MEMORY, library: CUDA, since: '12.6'}
    - names: >
        CUDA_ERROR_CONTAINED CUDA_ERROR_KEY_ROTATION CUDA_ERROR_TENSOR_MEMORY_LEAK CUDA_MEMCPY3D_BATCH_OP
        CU_AD_FORMAT_UNORM_INT_101010_2 CU_AD_FORMAT_YUV444_16bit_SemiPlanar CU_AD_FORMAT_YUV444_8bit_SemiPlanar
        CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID
        CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK
        CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH CU_EGL_COLOR_FORMAT_UYVY_2020 CU_EGL_COLOR_FORMAT_UYVY_709
        CU_EGL_COLOR_FORMAT_UYVY_709_ER CU_GRAPH_COND_TYPE_SWITCH CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION
        CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION CU_MEMCPY_FLAG_DEFAULT
        CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE CU_MEMCPY_OPERAND_TYPE_ARRAY CU_MEMCPY_OPERAND_TYPE_MAX
        CU_MEMCPY_OPERAND_TYPE_POINTER CU_MEMCPY_SRC_ACCESS_ORDER_ANY CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL
        CU_MEMCPY_SRC_ACCESS_ORDER_INVALID CU_MEMCPY_SRC_ACCESS_ORDER_MAX CU_MEMCPY_SRC_ACCESS_ORDER_STREAM
        CU_MEM_CREATE_USAGE_HW_DECOMPRESS CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY
        CU_MEM_DECOMPRESS_UNSUPPORTED CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE
        CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE CU_PROCESS_STATE_CHECKPOINTED CU_PROCESS_STATE_FAILED
        CU_PROCESS_STATE_LOCKED CU_PROCESS_STATE_RUNNING CU_TARGET_COMPUTE_100 CU_TARGET_COMPUTE_100A
        CU_TARGET_COMPUTE_120 CU_TARGET_COMPUTE_120A CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B
        CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B CU_TENSOR_MAP_IM2COL_WIDE_MODE_W
        CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128 CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B
        CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B CUcheckpointCheckpointArgs
        CUcheckpointLockArgs CUcheckpointRestoreArgs CUcheckpointUnlockArgs CUextent3D CUmemDecompressAlgorithm
        CUmemDecompressParams CUmemRangeFlags CUmemcpy3DOperand CUmemcpy3DOperandType CUmemcpyAttributes CUmemcpyFlags
        CUmemcpySrcAccessOrder CUoffset3D CUprocessState CUtensorMapIm2ColWideMode cuCheckpointProcessCheckpoint
        cuCheckpointProcessGetRestoreThreadId cuCheckpointProcessGetState cuCheckpointProcessLock
        cuCheckpointProcessRestore cuCheckpointProcessUnlock cuMemBatchDecompressAsync cuMemcpy3DBatchAsync
        cuMemcpyBatchAsync cuStreamGetDevice cuTensorMapEncodeIm2colWide
      library: CUDA
      since: '12.8'
    - names: >
        CU_COMPUTE_FAMILY_TARGET_BASE CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED
        CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED
        CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM
        CU_LOG_LEVEL_ERROR CU_LOG_LEVEL_WARNING CU_MEM_DECOMPRESS_ALGORITHM_LZ4 CU_TARGET_COMPUTE_100F
        CU_TARGET_COMPUTE_103 CU_TARGET_COMPUTE_103A CU_TARGET_COMPUTE_103F CU_TARGET_COMPUTE_120F CU_TARGET_COMPUTE_121
        CU_TARGET_COMPUTE_121A CU_TARGET_COMPUTE_121F CUgraphChildGraphNodeOwnership CUlogIterator CUlogLevel
        CUlogsCallback CUlogsCallbackHandle cuLogsCurrent cuLogsDumpToFile cuLogsDumpToMemory cuLogsRegisterCallback
        cuLogsUnregisterCallback
      library: CUDA
      since: '12.9'
    - names: >
        CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER CU_ATOMIC_CAPABILITY_REDUCTION CU_ATOMIC_CAPABILITY_SCALAR_128
        CU_ATOMIC_CAPABILITY_SCALAR_32 CU_ATOMIC_CAPABILITY_SIGNED CU_ATOMIC_CAPABILITY_UNSIGNED
        CU_ATOMIC_CAPABILITY_VECTOR_32x4 CU_ATOMIC_OPERATION_AND CU_ATOMIC_OPERATION_CAS CU_ATOMIC_OPERATION_EXCHANGE
        CU_ATOMIC_OPERATION_FLOAT_ADD CU_ATOMIC_OPERATION_FLOAT_MAX CU_ATOMIC_OPERATION_FLOAT_MIN
        CU_ATOMIC_OPERATION_INTEGER_ADD CU_ATOMIC_OPERATION_INTEGER_DECREMENT CU_ATOMIC_OPERATION_INTEGER_INCREMENT
        CU_ATOMIC_OPERATION_INTEGER_MAX CU_ATOMIC_OPERATION_INTEGER_MIN CU_ATOMIC_OPERATION_MAX CU_ATOMIC_OPERATION_OR
        CU_ATOMIC_OPERATION_XOR CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED
        CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED
        CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED
        CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD
        CU_JIT_SPLIT_COMPILE CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING CU_MEM_ALLOCATION_TYPE_MANAGED
        CU_MEM_LOCATION_TYPE_NONE CU_TARGET_COMPUTE_110 CU_TARGET_COMPUTE_110A CU_TARGET_COMPUTE_110F CUatomicOperation
        CUatomicOperationCapability CUcheckpointGpuPair cuDeviceGetHostAtomicCapabilities
        cuDeviceGetP2PAtomicCapabilities cuGreenCtxGetId cuMemDiscardAndPrefetchBatchAsync cuMemDiscardBatchAsync
        cuMemGetDefaultMemPool cuMemGetMemPool cuMemPrefetchBatchAsync cuMemSetMemPool
      library: CUDA
      since: '13.0'
    - names: >
        CUDA_ERROR_STREAM_DETACHED CU_AD_FORMAT_UINT16_PLANAR_420 CU_AD_FORMAT_UINT16_PLANAR_422
        CU_AD_FORMAT_UINT16_PLANAR_444 CU_AD_FORMAT_UINT16_SEMIPLANAR_420 CU_AD_FORMAT_UINT16_SEMIPLANAR_422
        CU_AD_FORMAT_UINT16_SEMIPLANAR_444 CU_AD_FORMAT_UINT8_PACKED_422 CU_AD_FORMAT_UINT8_PACKED_444
        CU_AD_FORMAT_UINT8_PLANAR_420 CU_AD_FORMAT_UINT8_PLANAR_422 CU_AD_FORMAT_UINT8_PLANAR_444
        CU_AD_FORMAT_UINT8_SEMIPLANAR_420 CU_AD_FORMAT_UINT8_SEMIPLANAR_422 CU_AD_FORMAT_UINT8_SEMIPLANAR_444
        CU_COREDUMP_GZIP_COMPRESS CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED CU_DEV_RESOURCE_TYPE_WORKQUEUE
        CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG CU_DEV_SM_RESOURCE_GROUP_BACKFILL CU_DEV_SM_RESOURCE_GROUP_DEFAULT
        CU_DEV_SM_RESOURCE_GROUP_PARAMS CU_JIT_BINARY_LOADER_THREAD_COUNT CU_STREAM_ATOMIC_REDUCTION_OP_ADD
        CU_STREAM_ATOMIC_REDUCTION_OP_AND CU_STREAM_ATOMIC_REDUCTION_OP_OR CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32
        CU_STREAM_MEM_OP_ATOMIC_REDUCTION CU_WORKQUEUE_SCOPE_DEVICE_CTX CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED
        CUdevSmResourceGroup_flags CUdevSmResourceSplitByCount_flags CUdevWorkqueueConfigResource
        CUdevWorkqueueConfigScope CUdevWorkqueueResource CUstreamAtomicReductionDataType CUstreamAtomicReductionOpType
        cuDevSmResourceSplit cuGraphExecGetId cuGraphGetId cuGraphNodeGetContainingGraph cuGraphNodeGetLocalId
        cuGraphNodeGetToolsId cuStreamGetDevResource cuSubgridScheduleLaunch
      library: CUDA
      since: '13.1'
    - names: >
        CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID CU_HOST_TASK_BLOCKING CU_HOST_TASK_SPINWAIT
        CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE
        CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT
        CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE CU_MEMPOOL_ATTR_ALLOCATION_TYPE
        CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED CU_MEMPOOL_ATTR_LOCATION_ID
        CU_MEMPOOL_ATTR_LOCATION_TYPE CU_MEMPOOL_ATTR_MAX_POOL_SIZE CU_MEM_LOCATION_TYPE_INVISIBLE
        CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE CU_SHARED_MEMORY_MODE_DEFAULT CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE
        CUcoredumpCallbackHandle CUcoredumpStatusCallback CUhostTaskSyncMode CUlaunchAttributePortableClusterMode
        CUsharedMemoryMode CUstreamCigCaptureParams CUstreamCigDataType CUstreamCigParam
        cuCoredumpDeregisterCompleteCallback cuCoredumpDeregisterStartCallback cuCoredumpRegisterCompleteCallback
        cuCoredumpRegisterStartCallback cuFuncGetParamCount cuGraphNodeGetParams cuKernelGetParamCount
        cuMemcpy3DWithAttributesAsync cuMemcpyWithAttributesAsync cuStreamBeginCaptureToCig cuStreamEndCaptureToCig
      library: CUDA
      since: '13.2'
    - names: >
        CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER
        CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX CUBLASLT_ALGO_CAP_EPILOGUE_MASK
        CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT CUBLASLT_ALGO_CAP_POINTER_MODE_MASK
        CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK CUBLASLT_ALGO_CAP_SPLITK_SUPPORT CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT
        CUBLASLT_ALGO_CAP_TILE_IDS CUBLASLT_ALGO_CAP_UPLO_SUPPORT CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING
        CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION CUBLASLT_ALGO_CONFIG_ID CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME
        CUBLASLT_ALGO_CONFIG_SPLITK_NUM CUBLASLT_ALGO_CONFIG_TILE_ID CUBLASLT_EPILOGUE_BIAS CUBLASLT_EPILOGUE_DEFAULT
        CUBLASLT_EPILOGUE_RELU CUBLASLT_EPILOGUE_RELU_BIAS CUBLASLT_MATMUL_DESC_BIAS_POINTER
        CUBLASLT_MATMUL_DESC_COMPUTE_TYPE CUBLASLT_MATMUL_DESC_EPILOGUE CUBLASLT_MATMUL_DESC_FILL_MODE
        CUBLASLT_MATMUL_DESC_POINTER_MODE CUBLASLT_MATMUL_DESC_SCALE_TYPE CUBLASLT_MATMUL_DESC_TRANSA
        CUBLASLT_MATMUL_DESC_TRANSB CUBLASLT_MATMUL_DESC_TRANSC CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT
        CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES
        CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK
        CUBLASLT_MATMUL_PREF_SEARCH_MODE CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT CUBLASLT_MATRIX_LAYOUT_COLS
        CUBLASLT_MATRIX_LAYOUT_LD CUBLASLT_MATRIX_LAYOUT_ORDER CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET
        CUBLASLT_MATRIX_LAYOUT_ROWS CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET CUBLASLT_MATRIX_LAYOUT_TYPE
        CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE
        CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB CUBLASLT_ORDER_COL
        CUBLASLT_ORDER_COL32 CUBLASLT_ORDER_COL4_4R2_8C CUBLASLT_ORDER_ROW
        CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO CUBLASLT_POINTER_MODE_DEVICE_VECTOR
        CUBLASLT_POINTER_MODE_HOST CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO
        CUBLASLT_POINTER_MODE_MASK_DEVICE CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR CUBLASLT_POINTER_MODE_MASK_HOST
        CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE CUBLASLT_REDUCTION_SCHEME_INPLACE CUBLASLT_REDUCTION_SCHEME_MASK
        CUBLASLT_REDUCTION_SCHEME_NONE CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE CUBLASLT_SEARCH_BEST_FIT
        CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID CUBLAS_FILL_MODE_FULL CUBLAS_OP_CONJG CUBLAS_OP_HERMITAN cublasAsumEx
        cublasCopyEx cublasGetCudartVersion cublasIamaxEx cublasIaminEx cublasLtContext cublasLtCreate cublasLtDestroy
        cublasLtEpilogue_t cublasLtGetCudartVersion cublasLtGetProperty cublasLtGetVersion
        cublasLtMatmulAlgoCapAttributes_t cublasLtMatmulAlgoCapGetAttribute cublasLtMatmulAlgoCheck
        cublasLtMatmulAlgoConfigAttributes_t cublasLtMatmulAlgoConfigGetAttribute cublasLtMatmulAlgoConfigSetAttribute
        cublasLtMatmulAlgoGetHeuristic cublasLtMatmulAlgoGetIds cublasLtMatmulAlgoInit cublasLtMatmulAlgo_t
        cublasLtMatmulDescAttributes_t cublasLtMatmulDescCreate cublasLtMatmulDescDestroy cublasLtMatmulDescGetAttribute
        cublasLtMatmulDescSetAttribute cublasLtMatmulDesc_t cublasLtMatmulHeuristicResult_t
        cublasLtMatmulPreferenceAttributes_t cublasLtMatmulPreferenceCreate cublasLtMatmulPreferenceDestroy
        cublasLtMatmulPreferenceGetAttribute cublasLtMatmulPreferenceSetAttribute cublasLtMatmulPreference_t
        cublasLtMatmulSearch_t cublasLtMatmulTile_t cublasLtMatrixLayoutAttribute_t cublasLtMatrixLayoutCreate
        cublasLtMatrixLayoutDestroy cublasLtMatrixLayoutGetAttribute cublasLtMatrixLayoutSetAttribute
        cublasLtMatrixLayout_t cublasLtMatrixTransform cublasLtMatrixTransformDescAttributes_t
        cublasLtMatrixTransformDescCreate cublasLtMatrixTransformDescDestroy cublasLtMatrixTransformDescGetAttribute
        cublasLtMatrixTransformDescSetAttribute cublasLtMatrixTransformDesc_t cublasLtOrder_t cublasLtPointerModeMask_t
        cublasLtPointerMode_t cublasLtReductionScheme_t cublasRotEx cublasRotgEx cublasRotmEx cublasRotmgEx cublasSwapEx
      library: CUDA
      since: '10.1'
    - names: >
        CUBLASLT_ALGO_CAP_LD_NEGATIVE CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES
        CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES
        CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS CUBLASLT_ALGO_CAP_STAGES_IDS CUBLASLT_ALGO_CONFIG_STAGES_ID
        CUBLASLT_MATMUL_PREF_IMPL_MASK CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F
        CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I
        CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK
        CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA CUBLASLT_NUMERICAL_IMPL_FLAGS_GAUSSIAN
        CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32 CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK
        CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK
        CUBLASLT_ORDER_COL32_2R_4R4 CUBLASLT_SEARCH_RESERVED_02 CUBLASLT_SEARCH_RESERVED_03 CUBLASLT_SEARCH_RESERVED_04
        CUBLASLT_SEARCH_RESERVED_05 CUBLAS_COMPUTE_16F_PEDANTIC CUBLAS_COMPUTE_32F_PEDANTIC CUBLAS_COMPUTE_32I_PEDANTIC
        CUBLAS_COMPUTE_64F_PEDANTIC CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION CUBLAS_PEDANTIC_MATH
        cublasLtLoggerCallback_t cublasLtLoggerForceDisable cublasLtLoggerOpenFile cublasLtLoggerSetCallback
        cublasLtLoggerSetFile cublasLtLoggerSetLevel cublasLtLoggerSetMask cublasLtMatmulDescInit
        cublasLtMatmulDescOpaque_t cublasLtMatmulPreferenceInit cublasLtMatmulPreferenceOpaque_t cublasLtMatmulStages_t
        cublasLtMatrixLayoutInit cublasLtMatrixLayoutOpaque_t cublasLtMatrixTransformDescInit
        cublasLtMatrixTransformDescOpaque_t cublasLtNumericalImplFlags_t cublasMigrateComputeType
      library: CUDA
      since: '11.0'
    - names: >
        CUBLASLT_EPILOGUE_DGELU_BGRAD CUBLASLT_EPILOGUE_DRELU_BGRAD CUBLASLT_EPILOGUE_GELU_AUX
        CUBLASLT_EPILOGUE_RELU_AUX CUBLASLT_EPILOGUE_RELU_AUX_BIAS CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER cublasGetSmCountTarget cublasSetSmCountTarget
      library: CUDA
      since: '11.3'
    - names: >
        CUBLASLT_EPILOGUE_BGRADA CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE
        CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST
        cublasLtGetStatusName cublasLtGetStatusString
      library: CUDA
      since: '11.4'
    - {names: CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET, library: CUDA, since: '11.5'}
    - names: >
        CUBLASLT_EPILOGUE_DRELU cublasCgemvBatched cublasCgemvStridedBatched cublasDgemvBatched
        cublasDgemvStridedBatched cublasHSHgemvBatched cublasHSHgemvStridedBatched cublasHSSgemvBatched
        cublasHSSgemvStridedBatched cublasSgemvBatched cublasSgemvStridedBatched cublasTSSgemvBatched
        cublasTSSgemvStridedBatched cublasTSTgemvBatched cublasTSTgemvStridedBatched cublasZgemvBatched
        cublasZgemvStridedBatched
      library: CUDA
      since: '11.6'
    - names: >
        CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID CUBLASLT_MATMUL_DESC_AMAX_D_POINTER CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE
        CUBLASLT_MATMUL_DESC_B_SCALE_POINTER CUBLASLT_MATMUL_DESC_C_SCALE_POINTER CUBLASLT_MATMUL_DESC_D_SCALE_POINTER
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER CUBLASLT_MATMUL_DESC_FAST_ACCUM CUBLASLT_MATMUL_INNER_SHAPE_END
        CUBLASLT_MATMUL_INNER_SHAPE_MMA16816 CUBLASLT_MATMUL_INNER_SHAPE_MMA1684 CUBLASLT_MATMUL_INNER_SHAPE_MMA1688
        CUBLASLT_MATMUL_INNER_SHAPE_MMA884 CUBLASLT_MATMUL_INNER_SHAPE_UNDEFINED
        CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3 CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2 cublasLtClusterShape_t
        cublasLtHeuristicsCacheGetCapacity cublasLtHeuristicsCacheSetCapacity cublasLtMatmulInnerShape_t
      library: CUDA
      since: '11.8'
    - {names: cublasLtDisableCpuInstructionsSetMask, library: CUDA, since: '12.1'}
    - {names: cublasDgemmGroupedBatched cublasSgemmGroupedBatched, library: CUDA, since: '12.4'}
    - names: >
        CUBLASLT_MATMUL_DESC_A_SCALE_MODE CUBLASLT_MATMUL_DESC_B_SCALE_MODE CUBLASLT_MATMUL_DESC_C_SCALE_MODE
        CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER CUBLASLT_MATMUL_DESC_D_SCALE_MODE
        CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE CUBLASLT_MATMUL_MATRIX_SCALE_END
        CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3
        CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0 cublasLtMatmulMatrixScale_t
      library: CUDA
      since: '12.8'
    - names: >
        CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT
        CUBLASLT_BATCH_MODE_POINTER_ARRAY CUBLASLT_BATCH_MODE_STRIDED CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F
        CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F
        CUBLASLT_MATRIX_LAYOUT_BATCH_MODE CUBLAS_COMPUTE_32F_EMULATED_16BFX9 CUBLAS_EMULATION_STRATEGY_DEFAULT
        CUBLAS_EMULATION_STRATEGY_EAGER CUBLAS_EMULATION_STRATEGY_PERFORMANT CUBLAS_FP32_EMULATED_BF16X9_MATH
        cublasEmulationStrategy_t cublasGetEmulationStrategy cublasLtBatchMode_t cublasSetEmulationStrategy
      library: CUDA
      since: '12.9'
    - names: >
        CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER
        CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL
        CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT
        CUBLASLT_EMULATION_DESC_STRATEGY CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR
        CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH CUBLAS_GEMM_AUTOTUNE
        cublasGetEmulationSpecialValuesSupport cublasGetFixedPointEmulationMantissaBitCountPointer
        cublasGetFixedPointEmulationMantissaBitOffset cublasGetFixedPointEmulationMantissaControl
        cublasGetFixedPointEmulationMaxMantissaBitCount cublasLtEmulationDescAttributes_t cublasLtEmulationDescCreate
        cublasLtEmulationDescDestroy cublasLtEmulationDescGetAttribute cublasLtEmulationDescInit
        cublasLtEmulationDescInit_internal cublasLtEmulationDescOpaque_t cublasLtEmulationDescSetAttribute
        cublasLtEmulationDesc_t cublasSetEmulationSpecialValuesSupport
        cublasSetFixedPointEmulationMantissaBitCountPointer cublasSetFixedPointEmulationMantissaBitOffset
        cublasSetFixedPointEmulationMantissaControl cublasSetFixedPointEmulationMaxMantissaBitCount
      library: CUDA
      since: '13.0'
    - names: >
        CUBLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT CUBLASLT_BATCH_MODE_GROUPED
        CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY
        CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY
        CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH CUBLASLT_INTEGER_WIDTH_32
        CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE
        CUBLASLT_MATMUL_MATRIX_SCALE_PER_BATCH_SCALAR_32F CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM
        CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS
        cublasLtGroupedMatrixLayoutCreate cublasLtGroupedMatrixLayoutInit cublasLtGroupedMatrixLayoutInit_internal
        cublasLtIntegerWidth_t
      library: CUDA
      since: '13.1'
    - names: >
        cusparseCcsrgeam2 cusparseCcsrgeam2_bufferSizeExt cusparseDcsrgeam2 cusparseDcsrgeam2_bufferSizeExt
        cusparseScsrgeam2 cusparseScsrgeam2_bufferSizeExt cusparseXcsrgeam2Nnz cusparseZcsrgeam2
        cusparseZcsrgeam2_bufferSizeExt
      library: CUDA
      since: '10.0'
    - names: >
        CUSPARSE_CSR2CSC_ALG1 CUSPARSE_FORMAT_COO CUSPARSE_FORMAT_CSC CUSPARSE_FORMAT_CSR CUSPARSE_INDEX_16U
        CUSPARSE_INDEX_32I CUSPARSE_INDEX_64I CUSPARSE_ORDER_COL CUSPARSE_ORDER_ROW cusparseCooGet cusparseCreateDnMat
        cusparseCsr2CscAlg_t cusparseCsr2cscEx2_bufferSize cusparseDestroyDnMat cusparseDestroySpMat cusparseDnMatDescr
        cusparseDnMatGet cusparseDnMatGetStridedBatch cusparseDnMatSetStridedBatch cusparseFormat_t cusparseIndexType_t
        cusparseOrder_t cusparseSpMMAlg_t cusparseSpMM_bufferSize cusparseSpMV_bufferSize cusparseSpMatDescr
        cusparseSpMatGetFormat cusparseSpMatGetIndexBase cusparseSpVV cusparseSpVV_bufferSize
      library: CUDA
      since: '10.1'
    - names: >
        CUSPARSE_STATUS_NOT_SUPPORTED cusparseCreateDnVec cusparseCreateSpVec cusparseCsrGet cusparseDestroyDnVec
        cusparseDestroySpVec cusparseDnMatGetValues cusparseDnMatSetValues cusparseDnVecDescr cusparseDnVecGet
        cusparseDnVecGetValues cusparseDnVecSetValues cusparseGetErrorName cusparseSpMVAlg_t
        cusparseSpMatGetStridedBatch cusparseSpMatGetValues cusparseSpMatSetValues cusparseSpVecDescr
        cusparseSpVecDescr_t cusparseSpVecGet cusparseSpVecGetIndexBase cusparseSpVecGetValues cusparseSpVecSetValues
      library: CUDA
      since: '10.2'
    - names: >
        CUSPARSE_SPGEMM_DEFAULT CUSPARSE_SPMM_COO_ALG1 CUSPARSE_SPMM_COO_ALG2 CUSPARSE_SPMM_COO_ALG3
        CUSPARSE_SPMM_COO_ALG4 CUSPARSE_SPMM_CSR_ALG1 CUSPARSE_SPMM_CSR_ALG2 CUSPARSE_STATUS_INSUFFICIENT_RESOURCES
        cusparseAxpby cusparseCooSetStridedBatch cusparseCsrSetPointers cusparseCsrSetStridedBatch cusparseGather
        cusparseRot cusparseScatter cusparseSpGEMMAlg_t cusparseSpGEMMDescr cusparseSpGEMM_copy
        cusparseSpGEMM_createDescr cusparseSpGEMM_destroyDescr cusparseSpGEMM_workEstimation cusparseSpMatGetSize
      library: CUDA
      since: '11.0'
    - names: >
        CUSPARSE_DENSETOSPARSE_ALG_DEFAULT CUSPARSE_SPARSETODENSE_ALG_DEFAULT cusparseCooSetPointers
        cusparseCscSetPointers cusparseDenseToSparseAlg_t cusparseDenseToSparse_analysis
        cusparseDenseToSparse_bufferSize cusparseDenseToSparse_convert cusparseSparseToDenseAlg_t
        cusparseSparseToDense_bufferSize
      library: CUDA
      since: '11.1'
    - names: >
        CUSPARSE_FORMAT_BLOCKED_ELL CUSPARSE_SDDMM_ALG_DEFAULT CUSPARSE_SPMM_BLOCKED_ELL_ALG1 CUSPARSE_SPMM_CSR_ALG3
        CUSPARSE_SPMV_COO_ALG1 CUSPARSE_SPMV_COO_ALG2 CUSPARSE_SPMV_CSR_ALG2 cusparseBlockedEllGet
        cusparseCreateBlockedEll cusparseSDDMMAlg_t cusparseSDDMM_bufferSize cusparseSDDMM_preprocess
        cusparseSpMM_preprocess
      library: CUDA
      since: '11.2'
    - names: >
        CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC CUSPARSE_SPMAT_DIAG_TYPE
        CUSPARSE_SPMAT_FILL_MODE CUSPARSE_SPSM_ALG_DEFAULT CUSPARSE_SPSV_ALG_DEFAULT cusparseSpGEMMreuse_compute
        cusparseSpGEMMreuse_copy cusparseSpGEMMreuse_nnz cusparseSpGEMMreuse_workEstimation cusparseSpMatAttribute_t
        cusparseSpMatGetAttribute cusparseSpMatSetAttribute cusparseSpSMAlg_t cusparseSpSMDescr cusparseSpSM_analysis
        cusparseSpSM_bufferSize cusparseSpSM_createDescr cusparseSpSM_destroyDescr cusparseSpSVAlg_t cusparseSpSVDescr
        cusparseSpSV_analysis cusparseSpSV_bufferSize cusparseSpSV_createDescr cusparseSpSV_destroyDescr
      library: CUDA
      since: '11.3'
    - names: >
        CUSPARSE_SPMM_OP_ALG_DEFAULT cusparseLoggerCallback_t cusparseLoggerForceDisable cusparseLoggerOpenFile
        cusparseLoggerSetCallback cusparseLoggerSetFile cusparseLoggerSetLevel cusparseLoggerSetMask cusparseSpMMOp
        cusparseSpMMOpAlg_t cusparseSpMMOpPlan cusparseSpMMOpPlan_t cusparseSpMMOp_createPlan cusparseSpMMOp_destroyPlan
      library: CUDA
      since: '11.5'
    - {names: cusparseCscGet, library: CUDA, since: '11.7'}
    - names: >
        CUSPARSE_CSR2CSC_ALG_DEFAULT CUSPARSE_SPGEMM_ALG1 CUSPARSE_SPGEMM_ALG2 CUSPARSE_SPGEMM_ALG3
        cusparseConstBlockedEllGet cusparseConstCooGet cusparseConstCscGet cusparseConstCsrGet cusparseConstDnMatDescr_t
        cusparseConstDnMatGet cusparseConstDnMatGetValues cusparseConstDnVecDescr_t cusparseConstDnVecGet
        cusparseConstDnVecGetValues cusparseConstSpMatDescr_t cusparseConstSpMatGetValues cusparseConstSpVecDescr_t
        cusparseConstSpVecGet cusparseConstSpVecGetValues cusparseCreateConstBlockedEll cusparseCreateConstCoo
        cusparseCreateConstCsc cusparseCreateConstCsr cusparseCreateConstDnMat cusparseCreateConstDnVec
        cusparseCreateConstSpVec cusparseSpGEMM_estimateMemory cusparseSpGEMM_getNumProducts
      library: CUDA
      since: '12.0'
    - names: >
        CUSPARSE_FORMAT_BSR CUSPARSE_FORMAT_SLICED_ELLPACK CUSPARSE_SPMV_SELL_ALG1 CUSPARSE_SPSV_UPDATE_DIAGONAL
        CUSPARSE_SPSV_UPDATE_GENERAL cusparseBsrSetStridedBatch cusparseCreateBsr cusparseCreateConstBsr
        cusparseCreateConstSlicedEll cusparseCreateSlicedEll cusparseSpSVUpdate_t cusparseSpSV_updateMatrix
      library: CUDA
      since: '12.1'
    - names: >
        CUSPARSE_SPSM_UPDATE_DIAGONAL CUSPARSE_SPSM_UPDATE_GENERAL cusparseSpMV_preprocess cusparseSpSMUpdate_t
        cusparseSpSM_updateMatrix
      library: CUDA
      since: '12.4'
    - {names: CUSPARSE_SPMM_BSR_ALG1, library: CUDA, since: '12.5'}
    - {names: CUSPARSE_SPMV_BSR_ALG1, library: CUDA, since: '13.0'}
    - names: >
        cusparseSpMVOp cusparseSpMVOpDescr cusparseSpMVOpDescr_t cusparseSpMVOpPlan cusparseSpMVOpPlan_t
        cusparseSpMVOp_bufferSize cusparseSpMVOp_createDescr cusparseSpMVOp_createPlan cusparseSpMVOp_destroyDescr
        cusparseSpMVOp_destroyPlan cusparseSpMVOp_setGlobalUserData
      library: CUDA
      since: '13.1'
    - names: >
        CUDNN_RNN_ALGO_COUNT CUDNN_SEV_ERROR CUDNN_SEV_ERROR_EN CUDNN_SEV_FATAL CUDNN_SEV_INFO CUDNN_SEV_INFO_EN
        CUDNN_SEV_WARNING CUDNN_SEV_WARNING_EN cudnnCallback_t cudnnDebug_t cudnnGetCallback cudnnSetCallback
        cudnnSeverity_t
      library: cuDNN
      since: '7.1'
    - names: >
        CUDNN_RNN_CLIP_MINMAX CUDNN_RNN_CLIP_NONE CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED
        CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED CUDNN_RNN_PADDED_IO_DISABLED
        CUDNN_RNN_PADDED_IO_ENABLED cudnnCreateRNNDataDescriptor cudnnDestroyRNNDataDescriptor cudnnGetRNNDataDescriptor
        cudnnRNNClipMode_t cudnnRNNDataLayout_t cudnnRNNDataStruct cudnnSetRNNDataDescriptor
      library: cuDNN
      since: '7.2'
    - names: >
        CUDNN_BATCHNORM_OPS_BN CUDNN_BATCHNORM_OPS_BN_ACTIVATION CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION
        cudnnGetBatchNormalizationBackwardExWorkspaceSize cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize
        cudnnGetBatchNormalizationTrainingExReserveSpaceSize
      library: cuDNN
      since: '7.4'
    - names: >
        CUDNN_ATTN_QUERYMAP_ALL_TO_ONE CUDNN_ATTN_QUERYMAP_ONE_TO_ONE CUDNN_MH_ATTN_K_WEIGHTS CUDNN_MH_ATTN_O_WEIGHTS
        CUDNN_MH_ATTN_Q_WEIGHTS CUDNN_MH_ATTN_V_WEIGHTS CUDNN_RNN_DOUBLE_BIAS CUDNN_RNN_NO_BIAS
        CUDNN_RNN_SINGLE_INP_BIAS CUDNN_RNN_SINGLE_REC_BIAS CUDNN_SEQDATA_BATCH_DIM CUDNN_SEQDATA_BEAM_DIM
        CUDNN_SEQDATA_DIM_COUNT CUDNN_SEQDATA_TIME_DIM CUDNN_SEQDATA_VECT_DIM CUDNN_TRANSFORM_FOLD
        CUDNN_TRANSFORM_UNFOLD CUDNN_WGRAD_MODE_ADD CUDNN_WGRAD_MODE_SET cudnnAttnDescriptor_t cudnnAttnStruct
        cudnnCreateAttnDescriptor cudnnCreateSeqDataDescriptor cudnnCreateTensorTransformDescriptor
        cudnnDestroyAttnDescriptor cudnnDestroySeqDataDescriptor cudnnDestroyTensorTransformDescriptor
        cudnnFoldingDirection_t cudnnGetAttnDescriptor cudnnGetCTCLossDescriptorEx cudnnGetMultiHeadAttnBuffers
        cudnnGetMultiHeadAttnWeights cudnnGetSeqDataDescriptor cudnnGetTensorTransformDescriptor cudnnInitTransformDest
        cudnnMultiHeadAttnBackwardData cudnnMultiHeadAttnBackwardWeights cudnnMultiHeadAttnForward
        cudnnMultiHeadAttnWeightKind_t cudnnRNNBiasMode_t cudnnSeqDataAxis_t cudnnSeqDataDescriptor_t cudnnSeqDataStruct
        cudnnSetAttnDescriptor cudnnSetSeqDataDescriptor cudnnSetTensorTransformDescriptor
        cudnnTensorTransformDescriptor_t cudnnTensorTransformStruct cudnnTransformTensorEx cudnnWgradMode_t
      library: cuDNN
      since: '7.5'
    - names: >
        CUDNN_ATTN_DISABLE_PROJ_BIASES CUDNN_ATTN_ENABLE_PROJ_BIASES CUDNN_ATTN_WKIND_COUNT CUDNN_DEFAULT_REORDER
        CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING
        CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM
        CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD
        CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK CUDNN_LOSS_NORMALIZATION_NONE CUDNN_LOSS_NORMALIZATION_SOFTMAX
        CUDNN_MH_ATTN_K_BIASES CUDNN_MH_ATTN_O_BIASES CUDNN_MH_ATTN_Q_BIASES CUDNN_MH_ATTN_V_BIASES CUDNN_NO_REORDER
        CUDNN_PARAM_ACTIVATION_BITMASK_DESC CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER CUDNN_PARAM_ACTIVATION_DESC
        CUDNN_PARAM_BN_BIAS_PLACEHOLDER CUDNN_PARAM_BN_DBIAS_PLACEHOLDER CUDNN_PARAM_BN_DSCALE_PLACEHOLDER
        CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER CUDNN_PARAM_BN_EQSCALEBIAS_DESC CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER
        CUDNN_PARAM_BN_MODE CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER
        CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER
        CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC CUDNN_PARAM_BN_SCALE_PLACEHOLDER CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER
        CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER CUDNN_PARAM_CONV_DESC
        CUDNN_PARAM_DWDATA_PLACEHOLDER CUDNN_PARAM_DWDESC CUDNN_PARAM_DXDATA_PLACEHOLDER CUDNN_PARAM_DXDESC
        CUDNN_PARAM_DYDATA_PLACEHOLDER CUDNN_PARAM_DYDESC CUDNN_PARAM_DZDATA_PLACEHOLDER CUDNN_PARAM_DZDESC
        CUDNN_PARAM_WDATA_PLACEHOLDER CUDNN_PARAM_WDESC CUDNN_PARAM_XDATA_PLACEHOLDER CUDNN_PARAM_XDESC
        CUDNN_PARAM_YDATA_PLACEHOLDER CUDNN_PARAM_YDESC CUDNN_PARAM_YSQSUM_PLACEHOLDER CUDNN_PARAM_YSTATS_DESC
        CUDNN_PARAM_YSUM_PLACEHOLDER CUDNN_PARAM_ZDATA_PLACEHOLDER CUDNN_PARAM_ZDESC CUDNN_PTR_16B_ALIGNED
        CUDNN_PTR_ACTIVATION_BITMASK CUDNN_PTR_BN_BIAS CUDNN_PTR_BN_DBIAS CUDNN_PTR_BN_DSCALE CUDNN_PTR_BN_EQBIAS
        CUDNN_PTR_BN_EQSCALE CUDNN_PTR_BN_RUNNING_MEAN CUDNN_PTR_BN_RUNNING_VAR CUDNN_PTR_BN_SAVED_INVSTD
        CUDNN_PTR_BN_SAVED_MEAN CUDNN_PTR_BN_SCALE CUDNN_PTR_BN_Z_EQBIAS CUDNN_PTR_BN_Z_EQSCALE CUDNN_PTR_DWDATA
        CUDNN_PTR_DXDATA CUDNN_PTR_DYDATA CUDNN_PTR_DZDATA CUDNN_PTR_ELEM_ALIGNED CUDNN_PTR_NULL CUDNN_PTR_WDATA
        CUDNN_PTR_WORKSPACE CUDNN_PTR_XDATA CUDNN_PTR_YDATA CUDNN_PTR_YSQSUM CUDNN_PTR_YSUM CUDNN_PTR_ZDATA
        CUDNN_SCALAR_DOUBLE_BN_EPSILON CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT
        CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES cudnnCreateFusedOpsConstParamPack cudnnCreateFusedOpsPlan
        cudnnCreateFusedOpsVariantParamPack cudnnDestroyFusedOpsConstParamPack cudnnDestroyFusedOpsPlan
        cudnnDestroyFusedOpsVariantParamPack cudnnFusedOpsConstParamLabel_t cudnnFusedOpsConstParamPack_t
        cudnnFusedOpsConstParamStruct cudnnFusedOpsExecute cudnnFusedOpsPlanStruct cudnnFusedOpsPlan_t
        cudnnFusedOpsPointerPlaceHolder_t cudnnFusedOpsVariantParamLabel_t cudnnFusedOpsVariantParamPack_t
        cudnnFusedOpsVariantParamStruct cudnnFusedOps_t cudnnGetConvolutionReorderType cudnnGetFilterSizeInBytes
        cudnnGetFoldedConvBackwardDataDescriptors cudnnGetFusedOpsConstParamPackAttribute
        cudnnGetFusedOpsVariantParamPackAttribute cudnnLossNormalizationMode_t cudnnMakeFusedOpsPlan
        cudnnReorderFilterAndBias cudnnReorderType_t cudnnSetCTCLossDescriptorEx cudnnSetConvolutionReorderType
        cudnnSetFusedOpsConstParamPackAttribute cudnnSetFusedOpsVariantParamPackAttribute cudnnTransformFilter
      library: cuDNN
      since: '7.6'
    - names: >
        CUDNN_ATTR_CONVOLUTION_COMP_TYPE CUDNN_ATTR_CONVOLUTION_CONV_MODE CUDNN_ATTR_CONVOLUTION_DILATIONS
        CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES CUDNN_ATTR_CONVOLUTION_POST_PADDINGS CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS
        CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS CUDNN_ATTR_ENGINECFG_ENGINE CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO
        CUDNN_ATTR_ENGINECFG_KNOB_CHOICES CUDNN_ATTR_ENGINEHEUR_MODE CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH
        CUDNN_ATTR_ENGINEHEUR_RESULTS CUDNN_ATTR_ENGINE_GLOBAL_INDEX CUDNN_ATTR_ENGINE_KNOB_INFO
        CUDNN_ATTR_ENGINE_LAYOUT_INFO CUDNN_ATTR_ENGINE_NUMERICAL_NOTE CUDNN_ATTR_ENGINE_OPERATION_GRAPH
        CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG
        CUDNN_ATTR_EXECUTION_PLAN_HANDLE CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS
        CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES
        CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS CUDNN_ATTR_INTERMEDIATE_INFO_SIZE
        CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE
        CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE CUDNN_ATTR_KNOB_INFO_STRIDE
        CUDNN_ATTR_KNOB_INFO_TYPE CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID CUDNN_ATTR_LAYOUT_INFO_TYPES
        CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT CUDNN_ATTR_OPERATIONGRAPH_HANDLE CUDNN_ATTR_OPERATIONGRAPH_OPS
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW
        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W
        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y
        CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC CUDNN_ATTR_OPERATION_GENSTATS_MODE
        CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC
        CUDNN_ATTR_OPERATION_GENSTATS_XDESC CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1 CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2
        CUDNN_ATTR_OPERATION_POINTWISE_BDESC CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR
        CUDNN_ATTR_OPERATION_POINTWISE_XDESC CUDNN_ATTR_OPERATION_POINTWISE_YDESC CUDNN_ATTR_POINTWISE_MATH_PREC
        CUDNN_ATTR_POINTWISE_MODE CUDNN_ATTR_POINTWISE_NAN_PROPAGATION CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP
        CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT CUDNN_ATTR_TENSOR_DATA_TYPE
        CUDNN_ATTR_TENSOR_DIMENSIONS CUDNN_ATTR_TENSOR_IS_VIRTUAL CUDNN_ATTR_TENSOR_STRIDES CUDNN_ATTR_TENSOR_UNIQUE_ID
        CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION CUDNN_ATTR_TENSOR_VECTOR_COUNT CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS
        CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS CUDNN_ATTR_VARIANT_PACK_WORKSPACE
        CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR CUDNN_BACKEND_ENGINECFG_DESCRIPTOR CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR
        CUDNN_BACKEND_ENGINE_DESCRIPTOR CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR
        CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR
        CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR
        CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR
        CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR
        CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR
        CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR CUDNN_BACKEND_POINTWISE_DESCRIPTOR CUDNN_BACKEND_TENSOR_DESCRIPTOR
        CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR CUDNN_FWD_MODE_INFERENCE CUDNN_FWD_MODE_TRAINING CUDNN_GENSTATS_SUM_SQSUM
        CUDNN_HEUR_MODES_COUNT CUDNN_HEUR_MODE_B CUDNN_HEUR_MODE_INSTANT CUDNN_KNOB_TYPE_CHUNK_K CUDNN_KNOB_TYPE_COUNTS
        CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE CUDNN_KNOB_TYPE_EDGE CUDNN_KNOB_TYPE_IDX_MODE CUDNN_KNOB_TYPE_KBLOCK
        CUDNN_KNOB_TYPE_LDGA CUDNN_KNOB_TYPE_LDGB CUDNN_KNOB_TYPE_LDGC CUDNN_KNOB_TYPE_MULTIPLY
        CUDNN_KNOB_TYPE_REDUCTION_MODE CUDNN_KNOB_TYPE_SINGLEBUFFER CUDNN_KNOB_TYPE_SLICED CUDNN_KNOB_TYPE_SPECFILT
        CUDNN_KNOB_TYPE_SPLIT_K CUDNN_KNOB_TYPE_SPLIT_K_BUF CUDNN_KNOB_TYPE_SPLIT_K_SLC CUDNN_KNOB_TYPE_SPLIT_RS
        CUDNN_KNOB_TYPE_STAGES CUDNN_KNOB_TYPE_SWIZZLE CUDNN_KNOB_TYPE_TILEK CUDNN_KNOB_TYPE_TILE_SIZE
        CUDNN_KNOB_TYPE_USE_TEX CUDNN_KNOB_TYPE_WINO_TILE CUDNN_LAYOUT_TYPE_COUNT CUDNN_LAYOUT_TYPE_PREFERRED_NCHW
        CUDNN_LAYOUT_TYPE_PREFERRED_NHWC CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK
        CUDNN_NORM_ALGO_PERSIST CUDNN_NORM_ALGO_STANDARD CUDNN_NORM_OPS_NORM CUDNN_NORM_OPS_NORM_ACTIVATION
        CUDNN_NORM_OPS_NORM_ADD_ACTIVATION CUDNN_NORM_PER_ACTIVATION CUDNN_NORM_PER_CHANNEL
        CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS CUDNN_NUMERICAL_NOTE_FFT CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC
        CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION CUDNN_NUMERICAL_NOTE_TENSOR_CORE
        CUDNN_NUMERICAL_NOTE_TYPE_COUNT CUDNN_NUMERICAL_NOTE_WINOGRAD CUDNN_POINTWISE_ADD CUDNN_POINTWISE_ELU_FWD
        CUDNN_POINTWISE_MAX CUDNN_POINTWISE_MIN CUDNN_POINTWISE_MUL CUDNN_POINTWISE_RELU_FWD CUDNN_POINTWISE_SIGMOID_FWD
        CUDNN_POINTWISE_SQRT CUDNN_POINTWISE_TANH_FWD CUDNN_STATUS_VERSION_MISMATCH CUDNN_TYPE_ATTRIB_NAME
        CUDNN_TYPE_BACKEND_DESCRIPTOR CUDNN_TYPE_BOOLEAN CUDNN_TYPE_CONVOLUTION_MODE CUDNN_TYPE_DATA_TYPE
        CUDNN_TYPE_DOUBLE CUDNN_TYPE_FLOAT CUDNN_TYPE_GENSTATS_MODE CUDNN_TYPE_HANDLE CUDNN_TYPE_HEUR_MODE
        CUDNN_TYPE_INT64 CUDNN_TYPE_KNOB_TYPE CUDNN_TYPE_LAYOUT_TYPE CUDNN_TYPE_NAN_PROPOGATION
        CUDNN_TYPE_NUMERICAL_NOTE CUDNN_TYPE_POINTWISE_MODE CUDNN_TYPE_VOID_PTR cudnnBackendAttributeName_t
        cudnnBackendAttributeType_t cudnnBackendDescriptorType_t cudnnBackendDestroyDescriptor cudnnBackendGetAttribute
        cudnnBackendHeurMode_t cudnnBackendInitialize cudnnBackendKnobType_t cudnnBackendLayoutType_t
        cudnnBackendNumericalNote_t cudnnBackendSetAttribute cudnnBuildRNNDynamic cudnnDeriveNormTensorDescriptor
        cudnnForwardMode_t cudnnGenStatsMode_t cudnnGetNormalizationBackwardWorkspaceSize
        cudnnGetNormalizationForwardTrainingWorkspaceSize cudnnGetNormalizationTrainingReserveSpaceSize cudnnNormAlgo_t
        cudnnNormMode_t cudnnNormOps_t cudnnNormalizationBackward cudnnNormalizationForwardInference
        cudnnNormalizationForwardTraining cudnnPointwiseMode_t
      library: cuDNN
      since: '8.0'
    - names: >
        CUDNN_ATTR_MATMUL_COMP_TYPE CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC
        CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC
        CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC
        CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC
        CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC
        CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC
        CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE
        CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC
        CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC
        CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC CUDNN_ATTR_OPERATION_MATMUL_ADESC CUDNN_ATTR_OPERATION_MATMUL_BDESC
        CUDNN_ATTR_OPERATION_MATMUL_CDESC CUDNN_ATTR_OPERATION_MATMUL_DESC
        CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT CUDNN_ATTR_OPERATION_POINTWISE_DXDESC
        CUDNN_ATTR_OPERATION_POINTWISE_DYDESC CUDNN_ATTR_OPERATION_REDUCTION_DESC CUDNN_ATTR_OPERATION_REDUCTION_XDESC
        CUDNN_ATTR_OPERATION_REDUCTION_YDESC CUDNN_ATTR_POINTWISE_ELU_ALPHA CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE
        CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA CUDNN_ATTR_POINTWISE_SWISH_BETA CUDNN_ATTR_REDUCTION_COMP_TYPE
        CUDNN_ATTR_REDUCTION_OPERATOR CUDNN_ATTR_TENSOR_IS_BY_VALUE CUDNN_BACKEND_MATMUL_DESCRIPTOR
        CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR
        CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR CUDNN_BACKEND_REDUCTION_DESCRIPTOR
        CUDNN_BN_FINALIZE_STATISTICS_INFERENCE CUDNN_BN_FINALIZE_STATISTICS_TRAINING CUDNN_KNOB_TYPE_KERNEL_CFG
        CUDNN_POINTWISE_ELU_BWD CUDNN_POINTWISE_GELU_BWD CUDNN_POINTWISE_GELU_FWD CUDNN_POINTWISE_RELU_BWD
        CUDNN_POINTWISE_SIGMOID_BWD CUDNN_POINTWISE_SOFTPLUS_BWD CUDNN_POINTWISE_SOFTPLUS_FWD CUDNN_POINTWISE_SWISH_BWD
        CUDNN_POINTWISE_SWISH_FWD CUDNN_POINTWISE_TANH_BWD CUDNN_TYPE_BN_FINALIZE_STATS_MODE
        CUDNN_TYPE_REDUCTION_OPERATOR_TYPE cudnnBnFinalizeStatsMode_t
      library: cuDNN
      since: '8.1'
    - names: >
        CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC
        CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC
        CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION
        CUDNN_BEHAVIOR_NOTE_TYPE_COUNT CUDNN_TYPE_BEHAVIOR_NOTE cudnnBackendBehaviorNote_t
        cudnnConvolutionBwdDataAlgoPerfStruct cudnnConvolutionBwdFilterAlgoPerfStruct cudnnConvolutionFwdAlgoPerfStruct
        cudnnDebugStruct cudnnGetActivationDescriptorSwishBeta
      library: cuDNN
      since: '8.2'
    - names: >
        CUDNN_ATTR_OPERATION_POINTWISE_TDESC CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC
        CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC CUDNN_ATTR_RESAMPLE_COMP_TYPE CUDNN_ATTR_RESAMPLE_MODE
        CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION CUDNN_ATTR_RESAMPLE_PADDING_MODE CUDNN_ATTR_RESAMPLE_POST_PADDINGS
        CUDNN_ATTR_RESAMPLE_PRE_PADDINGS CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS CUDNN_ATTR_RESAMPLE_STRIDES
        CUDNN_ATTR_RESAMPLE_WINDOW_DIMS CUDNN_ATTR_TENSOR_REORDERING_MODE
        CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR
        CUDNN_BACKEND_RESAMPLE_DESCRIPTOR CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER
        CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER CUDNN_EDGE_VAL_PAD CUDNN_HEUR_MODE_A
        CUDNN_HEUR_MODE_FALLBACK CUDNN_NEG_INF_PAD CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13
        CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4 CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6 CUDNN_POINTWISE_ABS
        CUDNN_POINTWISE_ADD_SQUARE CUDNN_POINTWISE_CEIL CUDNN_POINTWISE_CMP_EQ CUDNN_POINTWISE_CMP_GE
        CUDNN_POINTWISE_CMP_GT CUDNN_POINTWISE_CMP_LE CUDNN_POINTWISE_CMP_LT CUDNN_POINTWISE_CMP_NEQ CUDNN_POINTWISE_COS
        CUDNN_POINTWISE_DIV CUDNN_POINTWISE_EXP CUDNN_POINTWISE_FLOOR CUDNN_POINTWISE_LOG CUDNN_POINTWISE_LOGICAL_AND
        CUDNN_POINTWISE_LOGICAL_NOT CUDNN_POINTWISE_LOGICAL_OR CUDNN_POINTWISE_MOD CUDNN_POINTWISE_NEG
        CUDNN_POINTWISE_POW CUDNN_POINTWISE_RSQRT CUDNN_POINTWISE_SIN CUDNN_POINTWISE_SUB CUDNN_POINTWISE_TAN
        CUDNN_RESAMPLE_AVGPOOL CUDNN_RESAMPLE_BILINEAR CUDNN_RESAMPLE_MAXPOOL CUDNN_RESAMPLE_NEAREST
        CUDNN_TENSOR_REORDERING_INT8x32 CUDNN_TENSOR_REORDERING_NONE CUDNN_TYPE_INT32 CUDNN_TYPE_PADDING_MODE
        CUDNN_TYPE_RESAMPLE_MODE CUDNN_TYPE_TENSOR_REORDERING_MODE CUDNN_ZERO_PAD cudnnBackendTensorReordering_t
        cudnnPaddingMode_t cudnnResampleMode_t
      library: cuDNN
      since: '8.3'
    - names: >
        CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION CUDNN_ATTR_POINTWISE_AXIS CUDNN_KNOB_TYPE_WORKSPACE
        CUDNN_POINTWISE_BINARY_SELECT CUDNN_POINTWISE_GEN_INDEX CUDNN_TYPE_CHAR
      library: cuDNN
      since: '8.4'
    - names: >
        CUDNN_ATTR_OPERATION_CONCAT_AXIS CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX
        CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC
        CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC
        CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC
        CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC
        CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC CUDNN_ATTR_OPERATION_NORM_BWD_MODE
        CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC
        CUDNN_ATTR_OPERATION_NORM_BWD_XDESC CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC
        CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC
        CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC
        CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC
        CUDNN_ATTR_OPERATION_NORM_FWD_MODE CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC
        CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS
        CUDNN_ATTR_OPERATION_NORM_FWD_PHASE CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC CUDNN_ATTR_OPERATION_NORM_FWD_XDESC
        CUDNN_ATTR_OPERATION_NORM_FWD_YDESC CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC CUDNN_ATTR_OPERATION_SIGNAL_MODE
        CUDNN_ATTR_OPERATION_SIGNAL_VALUE CUDNN_ATTR_OPERATION_SIGNAL_XDESC CUDNN_ATTR_OPERATION_SIGNAL_YDESC
        CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR
        CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR CUDNN_BATCH_NORM
        CUDNN_GROUP_NORM CUDNN_INSTANCE_NORM CUDNN_LAYER_NORM CUDNN_NORM_FWD_INFERENCE CUDNN_NORM_FWD_TRAINING
        CUDNN_POINTWISE_ERF CUDNN_POINTWISE_GELU_APPROX_TANH_BWD CUDNN_POINTWISE_GELU_APPROX_TANH_FWD
        CUDNN_POINTWISE_IDENTITY CUDNN_SIGNAL_SET CUDNN_SIGNAL_WAIT CUDNN_TYPE_FRACTION CUDNN_TYPE_NORM_FWD_PHASE
        CUDNN_TYPE_NORM_MODE CUDNN_TYPE_SIGNAL_MODE cudnnBackendNormFwdPhase_t cudnnBackendNormMode_t
        cudnnFractionStruct cudnnFraction_t cudnnSignalMode_t
      library: cuDNN
      since: '8.5'
    - names: >
        CUDNN_KNOB_TYPE_TILE_CGA CUDNN_KNOB_TYPE_TILE_CGA_M CUDNN_KNOB_TYPE_TILE_CGA_N
        CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING cudnnGetMaxDeviceVersion
      library: cuDNN
      since: '8.6'
    - names: >
        CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC
        CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC
        CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC CUDNN_ATTR_OPERATION_RESHAPE_XDESC CUDNN_ATTR_OPERATION_RESHAPE_YDESC
        CUDNN_ATTR_OPERATION_RNG_DESC CUDNN_ATTR_OPERATION_RNG_SEED CUDNN_ATTR_OPERATION_RNG_YDESC
        CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY CUDNN_ATTR_RNG_DISTRIBUTION CUDNN_ATTR_RNG_NORMAL_DIST_MEAN
        CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM
        CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR
        CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR CUDNN_BACKEND_RNG_DESCRIPTOR CUDNN_RNG_DISTRIBUTION_BERNOULLI
        CUDNN_RNG_DISTRIBUTION_NORMAL CUDNN_RNG_DISTRIBUTION_UNIFORM CUDNN_TYPE_RNG_DISTRIBUTION cudnnRngDistribution_t
      library: cuDNN
      since: '8.7'
    - names: CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC CUDNN_KNOB_TYPE_BLOCK_SIZE CUDNN_TENSOR_REORDERING_F16x16
      library: cuDNN
      since: '8.8'
    - names: >
        CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET CUDNN_ATTR_ENGINE_SM_COUNT_TARGET CUDNN_ATTR_MATMUL_PADDING_VALUE
        CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD CUDNN_KNOB_TYPE_LOAD_SIZE
        CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK CUDNN_KNOB_TYPE_OCCUPANCY CUDNN_KNOB_TYPE_SPLIT_COLS CUDNN_KNOB_TYPE_TILE_COLS
        CUDNN_KNOB_TYPE_TILE_ROWS CUDNN_POINTWISE_RECIPROCAL CUDNN_RMS_NORM
      library: cuDNN
      since: '8.9'
    - names: >
        CUDNN_CTC_SKIP_OOB_GRADIENTS CUDNN_CTC_ZERO_OOB_GRADIENTS CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE
        CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER
        CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED CUDNN_STATUS_BAD_PARAM_NULL_POINTER CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND
        CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT
        CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH CUDNN_STATUS_CATEGORY CUDNN_STATUS_EXECUTION_FAILED_CUBLAS
        CUDNN_STATUS_EXECUTION_FAILED_CUDART CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER
        CUDNN_STATUS_EXECUTION_FAILED_CURAND CUDNN_STATUS_FULL_ERROR_CODE CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM
        CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED
        CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED
        CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH
        CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE
        CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART
        CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER CUDNN_STATUS_NOT_SUPPORTED_LAYOUT
        CUDNN_STATUS_NOT_SUPPORTED_PADDING CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING
        CUDNN_STATUS_NOT_SUPPORTED_SHAPE CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT
        CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH
        CUDNN_STATUS_SPECIFIC_ERROR CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH cudnnAdvVersionCheck cudnnCTCGradMode_t
        cudnnGraphVersionCheck cudnnOpsVersionCheck
      library: cuDNN
      since: '9.0'
    - {names: CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP CUDNN_POINTWISE_ATAN2, library: cuDNN, since: '9.1'}
    - names: >
        CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE
        CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED
      library: cuDNN
      since: '9.2'
    - names: >
        CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED
        CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC
        CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC
        CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR
        CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR
      library: cuDNN
      since: '9.4'
    - names: >
        CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH cudnnBackendPopulateCudaGraph
        cudnnBackendUpdateCudaGraph
      library: cuDNN
      since: '9.5'
