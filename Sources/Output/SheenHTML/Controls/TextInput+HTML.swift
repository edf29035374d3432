import SheenTextInput

extension EditableText: NativeControl {
    var nativeBody: AnyView { AnyView(TextInput(field: self)) }
}

private struct TextInput: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let field: EditableText

    var body: some View {
        // A secret must not be written into a page.
        let isRedacted: Bool = environment.paragraph.isRedacted
        let text = field.content.isSecure || isRedacted ? "" : field.content.read(environment)
        let (kind, isSecure) = (field.kind, field.content.isSecure)
        let title: String? = isRedacted ? nil : field.title?.string(in: environment)
        let placeholder: String? = isRedacted ? nil : field.prompt?.string(in: environment) ?? title
        let style =
            environment.textAttributes.fontDescription.css
            + "padding:0;border:0;background:none;resize:none;pointer-events:auto;"
        AnyView(holding: EmptyView()) { box, offer, translator in
            var input =
                kind == .line
                ? Markup("input", ["type": isSecure ? "password" : "text", "value": text], style: style)
                : Markup("textarea", style: style, text: "\n" + text)
            input.style += translator.controlColors(of: box)
            input.set("aria-label", to: title)
            input.set("placeholder", to: placeholder)
            input.set("disabled", to: box.disabled)
            return Fragment(
                input, width: .filling(offer.width, ideal: 150),
                height: kind == .page ? .filling(offer.height, ideal: 60) : Extent())
        }
    }
}
