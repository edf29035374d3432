import SheenHosting
import SheenSupport
import SheenTesting
import Testing

@testable import SheenViews

@MainActor
struct ImageTests {
    /// Its red channel counts from 0 in reading order.
    private func numbered(width: Int, height: Int) -> CGImage {
        CGImage(
            width: width, height: height, premultipliedPixels: (0..<width * height).flatMap { [UInt8($0), 0, 0, 255] })
    }

    @Test func capsKeepTheirSize() {
        let caps = EdgeInsets(top: 0, leading: 2, bottom: 0, trailing: 3)
        let host = TestHost(
            Image(decorative: numbered(width: 10, height: 2), scale: 1).resizable(capInsets: caps).frame(
                width: 100, height: 20))
        let pieces: [ImageDrawing] = host.drawn.compactMap { if case .image(let piece) = $0 { piece } else { nil } }
        #expect(pieces.map(\.rect.width) == [2, 95, 3])
        #expect(pieces.map(\.source.width) == [0.2, 0.5, 0.3])
    }

    @Test func orientationsTurnAsEXIFSays() {
        let expected: [Image.Orientation: [UInt8]] = [
            .upMirrored: [1, 0, 3, 2], .down: [3, 2, 1, 0], .downMirrored: [2, 3, 0, 1], .leftMirrored: [0, 2, 1, 3],
            .right: [2, 0, 3, 1], .rightMirrored: [3, 1, 2, 0], .left: [1, 3, 0, 2],
        ]
        for (orientation, reds) in expected {
            let pixels = numbered(width: 2, height: 2).upright(from: orientation).pixels
            #expect([pixels[0], pixels[4], pixels[8], pixels[12]] == reds)
        }
    }

    @Test func variantsComposeNames() {
        #expect(SymbolVariants.circle.fill.slash.applied(to: "bell") == "bell.slash.circle.fill")
        #expect(SymbolVariants.square.applied(to: "heart.fill") == "heart.square.fill")
        #expect(SymbolVariants.fill.applied(to: "heart.fill") == "heart.fill")
    }

    @Test func aSymbolsPixelsCoverItsArea() throws {
        var environment = EnvironmentValues()
        environment.font = .system(size: 100)
        let image = try #require(
            PictureCodec.pixels(of: Image(systemName: "circle.fill").pixels(in: environment).picture))
        let alpha = stride(from: 3, to: image.pixels.count, by: 4).map { Double(image.pixels[$0]) / 255 }
        let diameter = alpha[(image.height / 2 * image.width)...].prefix(image.width).reduce(0, +)
        let ratio = alpha.reduce(0, +) / (diameter * diameter)
        #expect(abs(ratio - Double.pi / 4) < 0.01)
    }

    @Test func asyncImageLoadsFilesAndDataAndReportsFailure() throws {
        let folder = try TemporaryFolder()
        let png = try numbered(width: 6, height: 4).pngData()
        let file = URL(fileURLWithPath: folder.path + "/a.png")
        try png.write(to: file)
        func sample(_ url: URL?) -> some View {
            AsyncImage(url: url, scale: 2) { phase in
                if let image = phase.image {
                    image.accessibilityLabel("loaded")
                } else {
                    Text(phase.error == nil ? "empty" : "failed")
                }
            }
        }
        let host = TestHost(sample(nil))
        #expect(host.texts == ["empty"])
        for url in [file, URL(string: "data:image/png;base64," + png.base64EncodedString())] {
            host.show(sample(url))
            #expect(try host.frame(of: "loaded").size == CGSize(width: 3, height: 2))
        }
        for url in [file.appendingPathExtension("missing"), URL(string: "data:,text")] {
            host.show(sample(url))
            #expect(host.texts == ["failed"])
        }
    }

    @Test(.timeLimit(.minutes(15))) func aWindowLoadsFromTheWebInTheBackground() async throws {
        var services = Offscreen.services
        services.loadsSynchronously = false
        let folder = try TemporaryFolder()
        let pipe = Pipe()
        try numbered(width: 6, height: 4).pngData().write(to: URL(fileURLWithPath: folder.path + "/a.png"))
        let script = """
            import os, sys, http.server as h
            os.chdir(sys.argv[1])
            server = h.HTTPServer(("127.0.0.1", 0), h.SimpleHTTPRequestHandler)
            sys.stdout.write(str(server.server_port))
            sys.stdout.flush()
            server.handle_request()
            """
        let server = try Process(
            starting: "python3", of: "python3", arguments: ["-c", script, folder.path], output: pipe)
        defer { if server.isRunning { server.terminate() } }
        let port = String(decoding: pipe.fileHandleForReading.availableData, as: UTF8.self)
        let url = URL(string: "http://127.0.0.1:\(port)/a.png")
        let host = ViewHost(services: services)
        host.show(AsyncImage(url: url))
        host.update(at: 0)
        #expect(host.size(fitting: .unspecified) == CGSize(width: 10, height: 10))
        while !host.hasPendingChanges { try await Task.sleep(for: .milliseconds(10)) }
        host.update(at: 1)
        #expect(host.size(fitting: .unspecified) == CGSize(width: 6, height: 4))
    }
}
