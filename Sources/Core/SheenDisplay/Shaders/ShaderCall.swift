import CoreGraphics
import ShaderSources

/// A function in a library.
package struct FunctionReference: Hashable, Sendable {
    package var library: ShaderLibraryID
    package var name: String

    package init(library: ShaderLibraryID, name: String) {
        self.library = library
        self.name = name
    }
}

/// A stitchable function with the arguments that follow its leading ones.
package struct ShaderCall: Hashable, Sendable {
    package enum Argument: Hashable, Sendable {
        /// A scalar or a vector of up to four.
        case floats([Float])
        case color(RGBA)
        case floatArray([Float])
        case colorArray([RGBA])
        case data(Data)
        case image(Picture)
        /// ``ShaderCall/bounds`` as `(x, y, width, height)`.
        case boundingRect
    }

    package var function: FunctionReference
    package var arguments: [Argument]
    /// The frame of the view or shape, in the space that the function's `position` is in.
    package var bounds: CGRect

    package init(_ function: FunctionReference, arguments: [Argument], bounds: CGRect) {
        self.function = function
        self.arguments = arguments
        self.bounds = bounds
    }
}

/// The four signatures that a stitchable function can have.
package enum ShaderUse: Hashable, Sendable {
    case colorEffect, distortionEffect, layerEffect, fill
}

/// A stitchable function applied to a subtree's picture.
package struct ShaderEffect: Hashable, Sendable {
    package var use: ShaderUse
    package var call: ShaderCall
    package var maxSampleOffset: CGSize

    package init(_ use: ShaderUse, call: ShaderCall, maxSampleOffset: CGSize = .zero) {
        self.use = use
        self.call = call
        self.maxSampleOffset = maxSampleOffset
    }
}
