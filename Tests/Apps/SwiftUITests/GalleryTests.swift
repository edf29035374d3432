import Gallery
import SheenSupport
import SheenTesting
import SwiftUI
import Testing

@MainActor
struct GalleryTests {
    @Test(arguments: GalleryPage.allCases)
    func eachPageDrawsWithoutAWarning(page: GalleryPage) throws {
        let warnings = try Log.recording {
            let blank = try TestHost(EmptyView(), size: Gallery.size).snapshot()
            let frame = try TestHost(Gallery(page: page), size: Gallery.size).snapshot()
            #expect(frame[700, 300] != blank[700, 300] || frame[20, 600] != blank[20, 600])
        }
        #expect(warnings == [])
    }

    @Test func theControlsSteerTheShaders() throws {
        let host = TestHost(Gallery(), size: Gallery.size)
        let spot = CGPoint(x: 600, y: 100)
        let first = try host.snapshot()[spot]
        host.frameRate = 1
        host.advance(by: 30)
        #expect(try host.snapshot()[spot] != first)

        try host.tap("Pause")
        let paused = try host.snapshot()[spot]
        host.advance(by: 1)
        #expect(try host.snapshot()[spot] == paused)

        let slider = try host.find("Strength", role: "slider")
        host.drag(from: slider.center, to: CGPoint(x: slider.frame.maxX, y: slider.center.y))
        host.advance(by: 0.1)
        #expect(try host.snapshot()[spot] != paused)
    }
}

extension GalleryTests {
    @Test func aTapChangesTheCubesBackgroundAndADragNeverDoes() throws {
        let host = TestHost(Gallery(page: .cubes), size: Gallery.size)
        let (sky, middle) = (CGPoint(x: 600, y: 20), CGPoint(x: 635, y: 350))
        let start = try host.snapshot()
        host.drag(from: CGPoint(x: 1000, y: 300), to: CGPoint(x: 780, y: 300), duration: 0.05)
        host.advance(by: 0.02)
        let dragged = try host.snapshot()
        #expect(dragged[sky] == start[sky])
        #expect(start[middle] != start[sky])
        #expect(dragged[middle] == start[sky])

        host.frameRate = 1
        host.advance(by: 6)
        host.tap(at: sky)
        host.advance(by: 1)
        #expect(try host.snapshot()[sky] != start[sky])
    }

    @Test func theListReachesItsLastRow() throws {
        let host = TestHost(Gallery(page: .list), size: Gallery.size)
        try host.tap("Last")
        #expect(host.texts.contains { $0.filter(\.isNumber) == "100000" && $0.hasPrefix("Swatch") })
        #expect(host.texts.count < 120)
    }
}
