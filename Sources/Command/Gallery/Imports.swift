// Every page sees what `import SwiftUI` gives, less the previews, whose macros would lengthen the build of `sheen`.
@_exported import ShaderTransitions
@_exported import SheenApp
@_exported import SheenControls
@_exported import SheenEffects
@_exported import SheenGestures
@_exported import SheenHosting
@_exported import SheenLists
@_exported import SheenNavigation
@_exported import SheenStorage
@_exported import SheenTextInput
@_exported import SheenViews
@_exported import UIKit
