import Foundation
import SheenNetworking
import Testing

struct FileURLTests {
    @Test(arguments: [URLSession.shared, URLSession(configuration: .ephemeral)])
    func aSessionLoadsAFile(session: URLSession) async throws {
        let file = URL(fileURLWithPath: #filePath)
        let (data, response) = try await session.data(from: file)
        #expect(try data == Data(contentsOf: file))
        #expect(response.expectedContentLength == data.count)
    }

    @Test(arguments: [("/no/such/file", URLError.Code.fileDoesNotExist), ("/", .fileIsDirectory)])
    func aFailureHasItsCode(path: String, code: URLError.Code) async {
        let error = await #expect(throws: URLError.self) {
            try await URLSession.shared.data(from: URL(fileURLWithPath: path))
        }
        #expect(error?.code == code)
    }
}
