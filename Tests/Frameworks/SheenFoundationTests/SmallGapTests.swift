import SheenFoundation
import Testing

struct SmallGapTests {
    private let english: Locale = Locale(identifier: "en_US")

    @Test func offsets() {
        var letters: [Character] = Array("abcde")
        letters.move(fromOffsets: [0, 3], toOffset: 3)
        #expect(String(letters) == "bcade")
        letters.remove(atOffsets: [1, 4, 9])
        #expect(String(letters) == "bad")
    }

    @Test func lengthsOfTime() {
        let formatter = DateComponentsFormatter()
        formatter.calendar = english.calendar
        #expect(formatter.string(from: 3605) == "1:00:05")
        #expect(formatter.string(from: 100_000) == "1d 3:46:40")
        (formatter.allowedUnits, formatter.zeroFormattingBehavior) = ([.minute, .second], .pad)
        #expect(formatter.string(from: 7) == "00:07")
        (formatter.unitsStyle, formatter.zeroFormattingBehavior) = (.full, .default)
        #expect(formatter.string(from: 121) == "2 minutes, 1 second")
        formatter.unitsStyle = .brief
        #expect(formatter.string(from: 121) == "2min 1sec")
        formatter.unitsStyle = .spellOut
        #expect(formatter.string(from: 60_001) == "one thousand minutes, one second")
        #expect(formatter.string(from: .nan) == nil)
    }

    @Test func relativeDatesAndLists() {
        let (relative, list) = (RelativeDateTimeFormatter(), ListFormatter())
        (relative.locale, list.locale) = (english, english)
        #expect(relative.localizedString(fromTimeInterval: -7200) == "2 hours ago")
        let start = Date(timeIntervalSinceReferenceDate: 43_200)
        let texts: [String] = [-7140, 47 * 3600, 30 * 86_400, 59.9].map {
            relative.localizedString(for: start + $0, relativeTo: start)
        }
        #expect(texts == ["1 hour ago", "in 1 day", "in 4 weeks", "in 59 seconds"])
        for wild in [Double.nan, .infinity, -1e300] { _ = relative.localizedString(fromTimeInterval: wild) }
        #expect(list.string(from: [1, 2, 3]) == "1, 2, and 3")
    }

    /// The sentence and its words are the example in Unicode's annex 29.
    @Test func wordsFollowUnicodesRules() {
        let text = "The quick (“brown”) fox can’t jump 32.3 feet, right?"
        var words: [String] = []
        text.enumerateSubstrings(in: text.startIndex..., options: .byWords) { word, _, _, _ in words.append(word ?? "")
        }
        #expect(words == ["The", "quick", "brown", "fox", "can’t", "jump", "32.3", "feet", "right"])
    }

    @Test func aURLErrorTakesAnyCode() {
        #expect(URLError(URLError.Code(rawValue: -1001)).code == .timedOut)
        #expect(URLError(URLError.Code(rawValue: 404)).code == .unknown)
        if let code = URLError.Code(rawValue: 404) { Issue.record("Linux's own initialiser gave \(code)") }
    }
}
