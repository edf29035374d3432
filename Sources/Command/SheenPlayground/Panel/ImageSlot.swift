import MirrorUI
import ShaderRunner
import SheenGestures

/// A texture's picture, which a dropped file replaces.
struct ImageSlot: View {
    let playground: Playground
    let input: ImageInput

    var body: some View {
        let files = playground.pictures.files
        let (file, title) = (files.value[input.name], input.isLayer ? "View" : input.name.asTitle)
        HStack(spacing: 12) {
            ZStack {
                InspectorStyle.well
                playground.pictures.thumbnail(for: input)
            }
            .frame(width: 60, height: 40).clipShape(RoundedRectangle(cornerRadius: 6))
            VStack(alignment: .leading, spacing: 1) {
                Text(title)
                Note(file?.name ?? "Drop a picture here")
            }
            .lineLimit(1)
            Spacer(minLength: 0)
            if file != nil {
                IconButton("Remove \(title)", symbol: "xmark.circle.fill") { files.value[input.name] = nil }
                    .tint(Color.secondary)
            }
        }
        .frame(height: 54).contentShape(Rectangle())
        .dropDestination(for: URL.self) { dropped, _ in playground.receive(dropped, for: input) }
    }
}
