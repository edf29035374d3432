import SheenTesting
import SheenViews
import Testing
import UIKit

@MainActor
struct PickerTests {
    @Test(arguments: [(false, [2.0, 3]), (true, [2, 0, 2])])
    func aStepperStopsOrWrapsAtItsEnd(wraps: Bool, expected: [Double]) {
        let (parent, stepper) = (UIView(), UIStepper())
        var heard: [Double] = []
        stepper.maximumValue = 3
        stepper.stepValue = 2
        stepper.wraps = wraps
        stepper.addAction(UIAction { _ in heard.append(stepper.value) }, for: .valueChanged)
        parent.addSubview(stepper)
        let host = TestHost(showing: parent)
        for _ in 0..<3 { host.tap(at: CGPoint(x: stepper.frame.maxX - 10, y: stepper.frame.midY)) }
        #expect(heard == expected)
    }

    @Test func aDatePickerReportsTheChosenDay() throws {
        let (picker, start) = (UIDatePicker(), Date(timeIntervalSinceReferenceDate: 0))
        var heard: [Date] = []
        picker.datePickerMode = .date
        picker.preferredDatePickerStyle = .inline
        picker.timeZone = .gmt
        picker.date = start
        picker.addAction(UIAction { _ in heard.append(picker.date) }, for: .valueChanged)
        let host = TestHost(Shown(view: picker), size: CGSize(width: 400, height: 400))
        try host.tap("3")
        #expect(heard == [start + 2 * 86_400])
    }
}
