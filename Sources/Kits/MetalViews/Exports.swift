@_exported import Metal
@_exported import QuartzCore
@_exported import UIKit
@_exported import simd
