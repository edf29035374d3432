import Combine
import Foundation
import Testing

struct OperatorTests {
    private let numbers: Publishers.Sequence<[Int], Never> = [3, 1, 1, 4, 2].publisher

    /// Checks the values both when all are asked for at once and when they are asked for one by one.
    private func check<P: Publisher>(
        _ publisher: P, _ expected: [P.Output], at place: SourceLocation = #_sourceLocation
    )
    where P.Output: Equatable {
        for probe in [Probe(publisher), Probe(publisher, demand: .max(1), perValue: .max(1))] {
            #expect(probe.values == expected, sourceLocation: place)
            #expect(probe.isFinished, sourceLocation: place)
        }
        #expect(Probe(publisher, demand: .max(1)).values == Array(expected.prefix(1)), sourceLocation: place)
    }

    @Test func mapping() {
        check(numbers.map { $0 * 2 }, [6, 2, 2, 8, 4])
        check(numbers.map(\.description), ["3", "1", "1", "4", "2"])
        check(numbers.compactMap { $0 > 2 ? $0 : nil }, [3, 4])
        check(numbers.scan(0, +), [3, 4, 5, 9, 11])
        check(Just(Int?.none), [nil])
        check(Just(Data("[1]".utf8)).decode(type: [Int].self, decoder: JSONDecoder()), [[1]])
    }

    @Test func filtering() {
        check(numbers.filter { $0 < 3 }, [1, 1, 2])
        check(numbers.removeDuplicates(), [3, 1, 4, 2])
        check(numbers.first { $0 > 3 }, [4])
        check(numbers.prefix(2), [3, 1])
        check(numbers.prefix(0), [])
        check(numbers.prefix { $0 != 4 }, [3, 1, 1])
        check(numbers.dropFirst(3), [4, 2])
        check(numbers.drop { $0 != 1 }, [1, 1, 4, 2])
        check(numbers.output(at: 3), [4])
        check(Empty<Int, Never>().replaceEmpty(with: 7), [7])
        check((1...).publisher.prefix(3), [1, 2, 3])
    }

    @Test func reducing() {
        check(numbers.reduce(0, +), [11])
        check(numbers.collect(), [[3, 1, 1, 4, 2]])
        check(numbers.collect(2), [[3, 1], [1, 4], [2]])
        check(numbers.count(), [5])
        check(numbers.last(), [2])
        check(numbers.min(), [1])
        check(numbers.max(), [4])
        check(numbers.contains(9), [false])
        check(numbers.allSatisfy { $0 > 0 }, [true])
    }

    @Test func joining() {
        check(numbers.prepend(0).append([8, 9]), [0, 3, 1, 1, 4, 2, 8, 9])
        check(numbers.flatMap(maxPublishers: .max(1)) { [$0, $0].publisher }, [3, 3, 1, 1, 1, 1, 4, 4, 2, 2])
        check(numbers.zip([10, 20].publisher, +), [13, 21])
        check(Publishers.Merge3(Just(1), Empty(), Just(2)), [1, 2])
        check(Publishers.MergeMany([Just<Int>]()), [])
        check(Publishers.CombineLatest3(Just(1), Just(2), Just(3)).map { [$0, $1, $2] }, [[1, 2, 3]])
    }

    @Test func errors() {
        let failing = numbers.tryMap { if $0 == 4 { throw Fault.broken } else { $0 } }
        check(failing.replaceError(with: 0), [3, 1, 1, 0])
        check(failing.retry(1).catch { _ in Just(9) }, [3, 1, 1, 3, 1, 1, 9])
        check(failing.tryCatch { _ in Just(5) }, [3, 1, 1, 5])
        #expect(Probe(failing.mapError { _ in Fault.broken }).completion == .failure(.broken))
        #expect(Probe(Fail<Int, Fault>(error: .broken).retry(20_000)).completion == .failure(.broken))
    }

    @Test func longSequencesDoNotRecurse() {
        let probe = Probe((0..<20_000).publisher.filter { $0 % 2 == 0 }, demand: .max(1), perValue: .max(1))
        #expect(probe.values.count == 10_000)
    }

    @Test func combineLatestWaitsForBothAndFinishesWithBoth() {
        let (left, right) = (PassthroughSubject<Int, Never>(), PassthroughSubject<Int, Never>())
        let probe = Probe(left.combineLatest(right) { [$0, $1] })
        left.send(1)
        left.send(2)
        right.send(3)
        left.send(completion: .finished)
        right.send(4)
        #expect(probe.values == [[2, 3], [2, 4]])
        #expect(!probe.isFinished)
        right.send(completion: .finished)
        #expect(probe.isFinished)
    }

    @Test func switchToLatestCancelsTheOlder() {
        let outer = PassthroughSubject<PassthroughSubject<Int, Never>, Never>()
        let (old, new) = (PassthroughSubject<Int, Never>(), PassthroughSubject<Int, Never>())
        let probe = Probe(outer.switchToLatest())
        outer.send(old)
        old.send(1)
        outer.send(new)
        outer.send(completion: .finished)
        old.send(2)
        new.send(3)
        #expect(!probe.isFinished)
        new.send(completion: .finished)
        #expect(probe.values == [1, 3])
        #expect(probe.isFinished)
    }

    @Test func shareSubscribesOnceAndCancelsWithTheLast() {
        var events: [String] = []
        let source = PassthroughSubject<Int, Never>()
        let shared = source.handleEvents(
            receiveSubscription: { _ in events.append("subscribe") }, receiveCancel: { events.append("cancel") }
        ).share()
        let (first, second) = (Probe(shared), Probe(shared))
        source.send(1)
        first.subscription?.cancel()
        source.send(2)
        #expect(events == ["subscribe"])
        second.subscription?.cancel()
        #expect(events == ["subscribe", "cancel"])
        #expect([first.values, second.values] == [[1], [1, 2]])
    }

    @Test func bufferKeepsTheNewest() {
        let probe = Probe(numbers.buffer(size: 2, prefetch: .byRequest, whenFull: .dropOldest), demand: .none)
        probe.subscription?.request(.unlimited)
        #expect(probe.values == [4, 2])
    }
}
