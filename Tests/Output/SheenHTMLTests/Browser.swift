import Foundation
import SheenSupport

/// Headless Chromium, on pages in a folder of its own.
enum Browser {
    static let isAvailable = FileManager.default.isExecutableFile(atPath: "/usr/bin/chromium")

    /// Loads each page in a frame of `size`, and returns what `probe`, an async function of its window, gives.
    static func results(
        of probe: String, in pages: [String], size: CGSize = CGSize(width: 300, height: 200), flags: [String] = []
    ) async throws -> [Any] {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent("sheen-\(UUID())")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        for (index, page) in pages.enumerated() {
            try Data(page.utf8).write(to: folder.appendingPathComponent("\(index).html"))
        }
        let driver = """
            <!DOCTYPE html><body><script>(async () => {
              const results = [];
              for (let index = 0; index < \(pages.count); index++) {
                const frame = Object.assign(document.createElement('iframe'), {src: index + '.html'});
                frame.style = 'border:0;width:\(size.width)px;height:\(size.height)px';
                await new Promise(loaded => { frame.onload = loaded; document.body.append(frame); });
                results.push(await (\(probe))(frame.contentWindow).catch(String));
                frame.remove();
              }
              console.log('RESULT' + encodeURIComponent(JSON.stringify(results)) + '#');
            })()</script>
            """
        try Data(driver.utf8).write(to: folder.appendingPathComponent("driver.html"))
        let log = folder.appendingPathComponent("log")
        try Data().write(to: log)

        let process = Process()
        // A child would inherit the test runner's blocked signals, and could not be asked to end.
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments =
            [
                "--default-signal", "/usr/bin/chromium", "--headless", "--no-sandbox", "--allow-file-access-from-files",
                "--enable-unsafe-swiftshader", "--enable-logging=stderr", "--remote-debugging-port=0", "--no-first-run",
                "--disable-background-networking", "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--user-data-dir=\(folder.path)/profile",
            ] + flags + [folder.appendingPathComponent("driver.html").absoluteString]
        process.standardError = try FileHandle(forWritingTo: log)
        process.standardOutput = FileHandle.nullDevice
        try process.run()
        defer { process.terminate() }
        for _ in 0..<2400 {
            let text = String(decoding: try Data(contentsOf: log), as: UTF8.self)
            if let start = text.range(of: "RESULT"), let end = text[start.upperBound...].firstIndex(of: "#") {
                let json = String(text[start.upperBound..<end]).removingPercentEncoding ?? ""
                return try JSONSerialization.jsonObject(with: Data(json.utf8)) as? [Any] ?? []
            }
            try await Task.sleep(for: .milliseconds(100))
        }
        throw SheenError(
            "Chromium gave no result: \(String(decoding: try Data(contentsOf: log), as: UTF8.self).suffix(2000))")
    }

    /// A probe's first lines, which wait until the page's first canvas has been drawn.
    static let awaitCanvas = """
        const canvas = page.document.querySelector('canvas');
        for (let tries = 0; tries < 600 && !canvas.dataset.frames; tries++) await new Promise(done => setTimeout(done, 50));
        """

    /// A probe that gives the first canvas's straight RGBA bytes.
    static let canvasPixels = """
        async page => { \(awaitCanvas) return [...canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data]; }
        """
}
