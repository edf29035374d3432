import MetalCompiler

/// A page that shows one shader at a fixed size, above controls for its numbers.
package struct ShaderPage {
    /// One number in one of the fragment function's buffers.
    package struct Control {
        let name: String
        let buffer: Int
        let offset: Int
        let scalar: ScalarKind
        let range: ClosedRange<Double>
        let value: Double

        package init(
            name: String, buffer: Int, offset: Int, scalar: ScalarKind, range: ClosedRange<Double>, value: Double
        ) {
            self.name = name
            self.buffer = buffer
            self.offset = offset
            self.scalar = scalar
            self.range = range
            self.value = value
        }
    }

    package let html: String

    package init(title: String, program: WebProgram, size: CGSize, controls: [Control]) {
        let canvas = Markup(
            "canvas", ["data-shader": "0", "data-fixed": "", "role": "img", "aria-label": title],
            style: "display:block;width:100%;aspect-ratio:\(size.width.css)/\(size.height.css);border-radius:12px;")
        let children = [
            Markup("h1", style: "font-size:24px;font-weight:700;", text: title), .box("", [canvas]),
        ]
        let style =
            "display:grid;gap:14px;margin:24px auto;padding:0 16px;max-width:\(max(360, size.width + 32).px);font-size:15px;"
        let main = Markup("main", style: style, children: children + controls.map(Self.row))
        html = Page(title: title, light: main, dark: main, shaders: [program]).html
    }

    private static func row(for control: Control) -> Markup {
        // The names of JavaScript's DataView.
        let names: [ScalarKind: String] = [
            .float: "Float32", .half: "Float16", .int: "Int32", .long: "Int32", .uint: "Uint32", .ulong: "Uint32",
            .short: "Int16",
            .ushort: "Uint16", .char: "Int8",
        ]
        var input = Markup(
            "input",
            [
                "data-buffer": String(control.buffer), "data-offset": String(control.offset),
                "data-scalar": names[control.scalar] ?? "Uint8",
            ])
        input.set("type", to: control.scalar == .bool ? "checkbox" : "range")
        if control.scalar == .bool {
            input.set("checked", to: control.value != 0 ? "" : nil)
        } else {
            input.set("min", to: "\(min(control.range.lowerBound, control.value))")
            input.set("max", to: "\(max(control.range.upperBound, control.value))")
            input.set("step", to: control.scalar == .float || control.scalar == .half ? "any" : "1")
            input.set("value", to: "\(control.value)")
        }
        return Markup(
            "label", style: "display:grid;grid-template-columns:10em 1fr;align-items:center;",
            text: control.name, children: [input])
    }
}
