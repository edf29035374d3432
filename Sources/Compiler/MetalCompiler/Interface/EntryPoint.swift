/// A function that the host can call, and what it takes.
package struct EntryPoint: Hashable, Sendable {
    package enum Stage: Hashable, Sendable {
        case vertex, fragment, kernel
        /// Translates to a fragment shader that follows ``Stitching``.
        case stitchable(Stitching.Kind)
        /// A stage or signature that cannot run here; translating it says why.
        case unsupported
    }

    /// The name that the host asks for: qualified by its namespaces, or its `host_name`.
    package var name: String
    package var stage: Stage
    package var position: SourcePosition
    /// The translation unit that holds it. Names can repeat between units.
    package var unit: String
    package var parameters: [Parameter]
    /// A vertex function's varyings, or a fragment function's colours and depth.
    package var outputs: [StageVariable]
    /// Whether it is a stitchable function whose colours are all known to be opaque, and so need no blending.
    package var isOpaque: Bool = false
}

package struct Parameter: Hashable, Sendable {
    package enum Role: Hashable, Sendable {
        /// `type` is what the reference or pointer refers to.
        case buffer(index: Int, type: DataType, isPointer: Bool, isWritable: Bool)
        /// An array of textures takes `count` consecutive indices.
        case texture(index: Int, type: TextureType, count: Int)
        case sampler(index: Int)
        case threadgroupMemory(index: Int, element: DataType)
        case stageIn([StageVariable])
        /// A value that the pipeline supplies: an attribute such as `vertex_id`, or a stitchable function's
        /// leading `position`, `color` or `layer`.
        case builtin(String)
        /// A stitchable function's plain argument, at `offset` in ``Stitching/argumentBuffer``.
        case value(DataType, offset: Int)
        /// A stitchable function's pointer together with the count that follows it. The count is an `int` at
        /// `countOffset` in ``Stitching/argumentBuffer``. A `void` pointer has the element `uchar`.
        case array(element: DataType, bufferIndex: Int, countOffset: Int?)
    }

    package var name: String
    package var role: Role
    package var position: SourcePosition
    package var hints: DeclarationHints = DeclarationHints()
    /// Set if it is an argument buffer.
    package var argumentLayout: ArgumentLayout?
}

/// A value that passes into or out of a stage.
package struct StageVariable: Hashable, Sendable {
    package enum Binding: Hashable, Sendable {
        /// A vertex attribute, at the GLSL location of the same number.
        case attribute(Int)
        /// Matched between stages by `key`: the `user(...)` name, or else the member's name.
        case varying(key: String, isFlat: Bool)
        case color(Int)
        /// `position`, `point_size`, `depth` and their kin.
        case builtin(String)
    }

    package var name: String
    package var type: DataType
    package var binding: Binding
    package var interpolation: Interpolation = Interpolation()
}

/// How a fragment function wants a varying that is not flat.
package struct Interpolation: Hashable, Sendable {
    /// Where in a pixel of several samples the value is taken.
    package enum Place: String, CaseIterable, Sendable {
        case center, centroid, sample
    }

    /// What ``Place/sample`` needs.
    package static let samplesExtension: String = "GL_OES_shader_multisample_interpolation"

    package var place: Place = .center
    package var hasPerspective: Bool = true

    package init() {}
}

package struct TextureType: Hashable, Sendable {
    package enum Shape: Hashable, Sendable {
        case line, lineArray, plane, planeArray, planeMultisample, volume, cube, cubeArray
    }

    package enum Access: Hashable, Sendable {
        case sample, read, write, readWrite
    }

    package var shape: Shape
    package var component: ScalarKind
    package var access: Access
    package var isDepth: Bool
}

package struct FunctionConstant: Hashable, Sendable {
    package var name: String
    package var index: Int
    package var type: DataType
}
