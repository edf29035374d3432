@_exported import ShaderTransitions
@_exported import SheenControls
@_exported import SheenScrolling
@_exported import SheenTextInput
