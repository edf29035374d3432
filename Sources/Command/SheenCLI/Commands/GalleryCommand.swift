import Gallery
import SheenSupport
import SheenWindow

extension Option {
    fileprivate static let output: Option = Option(
        "-o", "--output", value: "OUT.png", completion: .file, help: "Draw a picture instead of opening a window")
    fileprivate static let page: Option = Option(
        "--page", value: "NAME", completion: .words(GalleryPage.words),
        help: "The first page: \(listed(GalleryPage.words))")
    fileprivate static let dark: Option = Option("--dark", help: "Use the dark appearance")
}

extension Command {
    static let gallery: Command = Command(
        name: "gallery", summary: "Open a tour of what Sheen draws",
        details: "With no display it draws sheen-gallery.png, and prints the picture's path.",
        options: [.output, .page, .dark, .fullscreen],
        examples: ["sheen gallery", "sheen gallery --dark -o gallery.png"]
    ) { arguments in
        let page = try arguments.value(.page).map { try GalleryPage.named($0, kind: "page") }
        let view = Gallery(page: page ?? .shaders).preferredColorScheme(arguments.has(.dark) ? .dark : nil)
        guard arguments.has(.output) || !(Desktop.hasDisplay || Kiosk.current.isFullscreen) else {
            let window = WindowGroup("Sheen") { view }.defaultSize(Gallery.size)
            return try runInWindow(window._graphView)
        }
        let path = try arguments.path(.output, endingIn: ".png") ?? "sheen-gallery.png"
        let scene = SceneHost(view, services: Offscreen.services, traits: SceneHost.Traits(scale: 2))
        scene.host.proposal = ProposedViewSize(Gallery.size)
        for time in [0.0, 1.0] { scene.host.update(at: time) }
        try AtomicFile.write(Array(Offscreen.image(of: scene, isOpaque: true).pngData()), to: path)
        try printOutput(URL(fileURLWithPath: path).path)
    }
}
