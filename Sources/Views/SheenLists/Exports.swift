@_exported import SheenControls
@_exported import SheenScrolling
