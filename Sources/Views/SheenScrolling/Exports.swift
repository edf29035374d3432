@_exported import SheenViews
