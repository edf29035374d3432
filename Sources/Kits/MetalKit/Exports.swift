@_exported import MetalViews
@_exported import ModelIO
