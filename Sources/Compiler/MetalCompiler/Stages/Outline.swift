/// The geometry shader that turns each triangle into its three edges, since OpenGL ES can only fill.
package struct Outline: Hashable, Sendable {
    /// A value that the vertex shader hands on.
    struct Varying {
        var name: String
        var type: String
        /// Its interpolation, with a space after it.
        var qualifier: String

        var isFlat: Bool { qualifier == "flat " }
    }

    /// Starts the vertex shader's names for its outputs, since the geometry shader's own must be the usual ones.
    static let prefix: String = "sheen_corner_"

    /// The sign of the area, in OpenGL's window, of the triangles that are culled; 0 if none is.
    let culledSign: Int

    package init(culledSign: Int) { self.culledSign = culledSign }

    func glsl(passing varyings: [Varying]) -> String {
        let declarations: [String] = varyings.map {
            "\($0.qualifier)in \($0.type) \(Self.prefix)\($0.name)[];\n\($0.qualifier)out \($0.type) \($0.name);"
        }
        let copies: [String] = varyings.map { "\($0.name) = \(Self.prefix)\($0.name)[\($0.isFlat ? "2" : "i % 3")];" }
        return """
            #version 310 es
            #extension GL_EXT_geometry_shader : require
            #extension \(Interpolation.samplesExtension) : enable
            precision highp float;
            precision highp int;
            layout(triangles) in;
            layout(line_strip, max_vertices = 4) out;
            \(declarations.joined(separator: "\n"))

            void main() {
                mat3 corners = mat3(gl_in[0].gl_Position.xyw, gl_in[1].gl_Position.xyw, gl_in[2].gl_Position.xyw);
                if (determinant(corners) * \(culledSign).0 > 0.0) return;
                for (int i = 0; i < 4; i++) {
                    gl_Position = gl_in[i % 3].gl_Position;
                    \(copies.joined(separator: "\n        "))
                    EmitVertex();
                }
            }

            """
    }
}
