@_exported import SheenFoundation
@_exported import SheenPredicates
