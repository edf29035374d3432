import Combine
import Foundation
import Testing

struct TimingTests {
    private let clock: SteppedScheduler = SteppedScheduler()
    private let source: PassthroughSubject<Int, Never> = PassthroughSubject()

    /// Sends each number at that many seconds, and gives the second and value of all that comes out in twenty.
    private func run<Value>(_ publisher: some Publisher<Value, Never>, sending times: [Int]) -> [String] {
        let probe = Probe(publisher.map { "\(Int(clock.now.seconds.timeInterval)):\($0)" })
        for second in 0..<20 {
            if times.contains(second) { source.send(second) }
            clock.advance(by: 1)
        }
        return probe.values
    }

    @Test func debounce() {
        #expect(run(source.debounce(for: 3, scheduler: clock), sending: [0, 1, 2, 9]) == ["5:2", "12:9"])
    }

    @Test(arguments: [(true, "4:2"), (false, "4:1")]) func throttle(latest: Bool, middle: String) {
        #expect(
            run(source.throttle(for: 4, scheduler: clock, latest: latest), sending: [0, 1, 2, 9]) == [
                "0:0", middle, "9:9",
            ])
    }

    @Test func delay() { #expect(run(source.delay(for: 2, scheduler: clock), sending: [0, 1]) == ["2:0", "3:1"]) }

    @Test func timeout() { #expect(run(source.timeout(3, scheduler: clock), sending: [1, 3, 8]) == ["1:1", "3:3"]) }

    @Test func collectByTime() {
        #expect(run(source.collect(.byTime(clock, 5)), sending: [1, 2, 7]) == ["5:[1, 2]", "10:[7]"])
    }

    @Test func orderHoldsAcrossConcurrentQueues() async {
        var seen: [Int] = []
        for await value in (0..<200).publisher.subscribe(on: DispatchQueue.global()).receive(on: DispatchQueue.global())
            .values
        {
            seen.append(value)
        }
        #expect(seen == Array(0..<200))
    }

    @Test func aRealTimerTicksOnTheMainThread() async {
        let ticks = Timer.publish(every: 0.005, on: .main, in: .common).autoconnect().map { _ in
            dispatchPrecondition(condition: .onQueue(.main))
        }
        var counts: [Int] = []
        for await count in ticks.prefix(3).count().values { counts.append(count) }
        #expect(counts == [3])
    }

    @Test func aTimerSourceDrivesTheTimerUntilItIsStopped() {
        nonisolated(unsafe) let clock = clock
        let stepped = TimerSource { interval, tick in
            let step: SteppedScheduler.Stride = .seconds(interval)
            return AnyCancellable(
                clock.schedule(after: clock.now.advanced(by: step), interval: step) {
                    tick(Date(timeIntervalSince1970: clock.now.seconds.timeInterval))
                })
        }
        TimerSource.$current.withValue(stepped) {
            let timer: Publishers.Autoconnect<Timer.TimerPublisher> = Timer.publish(every: 2, on: .main, in: .common)
                .autoconnect()
            let probe = Probe(timer.map(\.timeIntervalSince1970))
            clock.advance(by: 5)
            timer.upstream.connect().cancel()
            clock.advance(by: 5)
            #expect(probe.values == [2, 4])
        }
    }
}
