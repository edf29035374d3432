import Foundation
import Testing

/// The program that `sheen build` writes has its own copy of Foundation, in which things can fail that work elsewhere.
struct ShippingTests {
    private static let app = #"""
        import SwiftUI

        struct Note: Codable, Equatable { var text: String, date: Date, tags: [String] }

        /// Answers one request on the loopback, and returns its port.
        func serve(_ body: String) -> UInt16 {
            let server = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
            var address = sockaddr_in()
            address.sin_family = sa_family_t(AF_INET)
            address.sin_addr.s_addr = inet_addr("127.0.0.1")
            var length = socklen_t(MemoryLayout<sockaddr_in>.size)
            withUnsafeMutablePointer(to: &address) {
                $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                    precondition(bind(server, $0, length) == 0 && listen(server, 1) == 0 && getsockname(server, $0, &length) == 0)
                }
            }
            Thread.detachNewThread {
                let client = FileHandle(fileDescriptor: accept(server, nil, nil), closeOnDealloc: true)
                _ = client.availableData
                client.write(Data("HTTP/1.1 200 OK\r\nContent-Length: \(body.utf8.count)\r\n\r\n\(body)".utf8))
            }
            return address.sin_port.bigEndian
        }

        @main struct Shipped: App {
            var body: some Scene { WindowGroup {} }

            init() {
                let (defaults, file) = (UserDefaults.standard, URL.documentsDirectory.appending(path: "note.json"))
                let note = Note(text: "é", date: Date(timeIntervalSince1970: 86_400), tags: ["a"])
                let earlier = try? JSONDecoder().decode(Note.self, from: Data(contentsOf: file))
                print("kept", defaults.stringArray(forKey: "tags") ?? [], earlier == note)
                defaults.set(["a", "b"], forKey: "tags")
                try! JSONEncoder().encode(note).write(to: file, options: .atomic)

                let (german, formatter) = (Locale(identifier: "de_DE"), DateFormatter())
                (formatter.locale, formatter.timeZone, formatter.dateFormat) = (german, .gmt, "d MMMM y")
                let numbers = NumberFormatter()
                (numbers.locale, numbers.numberStyle) = (german, .decimal)
                print(formatter.string(from: note.date), numbers.string(from: 1234.5)!, 0.25.formatted(.percent.locale(Locale(identifier: "en_US"))))

                let (done, port) = (DispatchSemaphore(value: 0), serve(#"{"list": [1, 2]}"#))
                URLSession.shared.dataTask(with: URL(string: "http://127.0.0.1:\(port)/")!) { data, response, _ in
                    let json = try? JSONSerialization.jsonObject(with: data ?? Data()) as? [String: [Int]]
                    print((response as? HTTPURLResponse)?.statusCode ?? 0, json ?? [:])
                    done.signal()
                }.resume()
                done.wait()

                let view = Color.white.frame(width: 2, height: 2).colorEffect(ShaderLibrary.tone(.float(0.2)))
                try! ImageRenderer(content: view).cgImage!.pngData().write(to: URL(filePath: "tone.png"))
                #if DEBUG
                print("debug")
                #endif
                exit(0)
            }
        }
        """#

    @Test func aShippedProgramStoresFormatsFetchesAndDraws() throws {
        let workspace = try Workspace.forApps([
            "App/App.swift": Self.app, "App/Info.plist": #"{ CFBundleIdentifier = "org.example.shipped"; }"#,
            "App/Tone.metal": "[[stitchable]] half4 tone(float2 p, half4 c, float red) { return half4(red, 0, 1, 1); }",
        ])
        let build = try workspace.sheen("build App -o dist")
        try #require(build.status == 0, "\(build.errors)")
        workspace.environment = ["HOME": workspace.path("home")]
        let rest = "2 Januar 1970 1.234,5 25%\n200 [\"list\": [1, 2]]\n"
        for kept in ["kept [] false\n", "kept [\"a\", \"b\"] true\n"] {
            let run = try workspace.run(["dist/App"])
            #expect(run.status == 0 && run.output == kept + rest, "\(run.output)\(run.errors)")
        }
        #expect(try workspace.picture("tone.png")[0, 0] == [51, 0, 255, 255])
    }
}
