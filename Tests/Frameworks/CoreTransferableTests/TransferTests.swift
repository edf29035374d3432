import CoreTransferable
import Testing

private struct Note: Codable, Equatable, Transferable {
    var text: String

    static var transferRepresentation: some TransferRepresentation {
        CodableRepresentation(contentType: UTType(exportedAs: "org.example.note")).exportingCondition {
            !$0.text.isEmpty
        }
        ProxyRepresentation(exporting: \.text)
    }
}

private struct Recording: Transferable {
    let bytes: Data

    static var transferRepresentation: some TransferRepresentation {
        FileRepresentation(importedContentType: .wav) { received in
            #expect(received.file.pathExtension == "wav")
            return Recording(bytes: try Data(contentsOf: received.file))
        }
    }
}

private struct Bookmark: Transferable {
    let address: URL

    static var transferRepresentation: some TransferRepresentation {
        ProxyRepresentation(exporting: { (bookmark: Bookmark) in bookmark.address }).exportingCondition { _ in true }
    }
}

struct TransferTests {
    @Test func typesFormAHierarchy() {
        #expect(UTType(filenameExtension: "JPG") == .jpeg)
        #expect(UTType(mimeType: "image/png") == .png)
        #expect(UTType.png.supertypes == [.image, .data, .content, .item])
        #expect(!UTType.image.conforms(to: .png))
        #expect(UTType(filenameExtension: "qqq")?.preferredFilenameExtension == "qqq")
        #expect(URL(filePath: "/a.jpg").appendingPathExtension(for: .jpeg).path == "/a.jpg")
        #expect(URL(filePath: "/a").appendingPathExtension(for: .json).path == "/a.json")
    }

    @Test func aValueTravelsInTheBestFormThatTheReceiverReads() async throws {
        let provider = NSItemProvider(holding: Note(text: "hi"))
        #expect(provider.registeredTypeIdentifiers == ["org.example.note", "public.utf8-plain-text"])
        #expect(try await provider.load(Note.self) == Note(text: "hi"))
        #expect(try await provider.load(String.self) == "hi")
        await #expect(throws: CocoaError.self) { try await provider.load(URL.self) }
        #expect(Note(text: "").exportedContentTypes() == [.utf8PlainText])
    }

    @Test func aFileRepresentationReadsACopy() async throws {
        #expect(try await Recording(importing: Data([1, 2]), contentType: .wav).bytes == Data([1, 2]))
    }

    @Test func theOlderCallbacksGiveStringsAndData() async {
        let provider = NSItemProvider(object: NSString(string: "hi"))
        let text: String? = await withCheckedContinuation { done in
            provider.loadObject(ofClass: NSString.self) { object, _ in done.resume(returning: object as? String) }
        }
        let data: Data? = await withCheckedContinuation { done in
            provider.loadItem(forTypeIdentifier: "public.text") { item, _ in done.resume(returning: item as? Data) }
        }
        #expect(text == "hi")
        #expect(data == Data("hi".utf8))
    }

    @Test func aConditionAddsToThoseOfAStandIn() throws {
        #expect(try Bookmark(address: #require(URL(string: "https://example.com"))).exportedContentTypes() == [.url])
    }

    @Test func anAppsOwnClassTravelsAsAnObjectAndAsAFile() async throws {
        final class Note: NSObject, NSItemProviderWriting, NSItemProviderReading {
            static var writableTypeIdentifiersForItemProvider: [String] { ["public.json"] }
            static var readableTypeIdentifiersForItemProvider: [String] { ["public.data"] }
            var text = "[1]"

            func loadData(
                withTypeIdentifier: String,
                forItemProviderCompletionHandler done: @escaping (Data?, (any Error)?) -> Void
            ) -> Progress? {
                done(Data(text.utf8), nil)
                return nil
            }

            static func object(withItemProviderData data: Data, typeIdentifier: String) -> Note {
                let note = Note()
                note.text = typeIdentifier + String(decoding: data, as: UTF8.self)
                return note
            }
        }
        let provider = NSItemProvider(object: Note())
        #expect(provider.canLoadObject(ofClass: Note.self) && !provider.canLoadObject(ofClass: URL.self))
        let text = await withCheckedContinuation { done in
            provider.loadObject(ofClass: Note.self) { note, _ in done.resume(returning: note?.text) }
        }
        let (name, bytes) = await withCheckedContinuation { done in
            provider.loadFileRepresentation(forTypeIdentifier: "public.data") { file, _ in
                done.resume(returning: (file?.lastPathComponent, file.flatMap { try? Data(contentsOf: $0) }))
            }
        }
        #expect(text == "public.json[1]" && name == "Item.json" && bytes == Data("[1]".utf8))
    }
}
