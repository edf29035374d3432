@_exported import SheenControls
