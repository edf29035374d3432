// Apps use these through `import SwiftUI` alone, as they do on Apple's systems.
@_exported import CoreGraphics
@_exported import Foundation
@_exported import Observation
@_exported import SheenCore
@_exported import SheenDisplay
@_exported import SheenFoundation
