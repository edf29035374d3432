@_exported import ShaderTransitions
@_exported import SheenControls
@_exported import SheenLists
@_exported import SheenTextInput
