import Foundation

/// Tiny files from other encoders than the one under test.
enum Samples {
    /// Red, then blue with alpha 128.
    static let palette: [UInt8] = decode(
        """
        iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAMAAADD/I+4AAAABlBMVEX/AAAAAP9sof2OAAAAAnRSTlP/gAgPs2oAAAALSURBVHicY2BgBAAA
        BAACv3o/SgAAAABJRU5ErkJggg==
        """)
    /// Levels 16 and 240.
    static let grey: [UInt8] = decode(
        """
        iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGMQ+AAAARMBAXVbZvwAAAAASUVORK5CYII=
        """)
    /// Red, then (0x4040, 0x8080, 0xC0C0).
    static let sixteenBit: [UInt8] = decode(
        """
        iVBORw0KGgoAAAANSUhEUgAAAAIAAAABEAIAAAAr0DSeAAAAFElEQVR4nGP4/58BCBwcGhoOHAAAH3YE/znP+b4AAAAASUVORK5CYII=
        """)
    /// (1, 2, 3) in the first pass and (4, 5, 6) in the sixth.
    static let interlaced: [UInt8] = decode(
        """
        iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAEMR9hLAAAAEElEQVR4nGNgZGJmYGFlAwAARgAWd/XIfwAAAABJRU5ErkJggg==
        """)
    /// Claims to be 60000x60000.
    static let huge: [UInt8] = decode(
        """
        iVBORw0KGgoAAAANSUhEUgAA6mAAAOpgCAAAAACluSqeAAAAC0lEQVR4nGNggAEAAAoAAX+AdF4AAAAASUVORK5CYII=
        """)
    /// Red, then green.
    static let gif: [UInt8] = decode(
        """
        R0lGODdhAgABAIEAAAD/AP8AAAAAAAAAACwAAAAAAgABAAAIBQADAAgIADs=
        """)
    /// Stored 16x8, black on the left and white on the right, to be turned a quarter clockwise.
    static let turnedJPEG: [UInt8] = decode(
        """
        /9j/4AAQSkZJRgABAQAAAQABAAD/4QAiRXhpZgAATU0AKgAAAAgAAQESAAMAAAABAAYAAAAAAAD/2wBDAAEBAQEBAQEBAQEBAQEBAQEBAQEB
        AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQH/wAALCAAIABABAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAC//E
        ABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AP/P8P//Z
        """)

    static func decode(_ text: String) -> [UInt8] {
        Array(Data(base64Encoded: text, options: .ignoreUnknownCharacters) ?? Data())
    }
}
