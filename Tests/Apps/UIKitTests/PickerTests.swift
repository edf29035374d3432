import SheenTesting
import SheenViews
import Testing
import UIKit

@MainActor
private final class Wheels: NSObject, UIPickerViewDataSource, UIPickerViewDelegate {
    var chosen: [[Int]] = []

    func numberOfComponents(in pickerView: UIPickerView) -> Int { 2 }
    func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int { 3 }

    func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String? {
        "\(component):\(row)"
    }

    func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int) {
        chosen.append([component, row])
    }
}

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

    @Test func aWheelReportsOnlyWhatTheUserChooses() {
        let (picker, wheels) = (UIPickerView(), Wheels())
        picker.dataSource = wheels
        picker.delegate = wheels
        let host = TestHost(showing: picker)
        picker.selectRow(2, inComponent: 0, animated: false)
        host.settle()
        host.tap(at: CGPoint(x: 300, y: 150 + 32))
        host.settle()
        #expect(wheels.chosen == [[1, 1]] && (0..<2).map(picker.selectedRow) == [2, 1])
    }

    @Test func aToolbarSpreadsItsItemsAroundASpace() throws {
        let (bar, journal) = (UIToolbar(), Journal())
        bar.items = [
            UIBarButtonItem(title: "Left"), .flexibleSpace(),
            UIBarButtonItem(title: "Right", primaryAction: UIAction { _ in journal.first() }),
        ]
        let host = TestHost(showing: bar)
        try host.tap("Right")
        #expect(
            try host.frame(of: "Left").minX < 30 && host.frame(of: "Right").maxX > 370 && journal.take() == ["first"])
    }

    @Test func minutesGoByTheirInterval() {
        let picker = UIDatePicker()
        picker.datePickerMode = .time
        picker.preferredDatePickerStyle = .wheels
        picker.timeZone = .gmt
        picker.locale = Locale(identifier: "de_DE")
        picker.date = Date(timeIntervalSinceReferenceDate: 0)
        picker.minuteInterval = 15
        picker.minuteInterval = 7
        let host = TestHost(showing: picker)
        host.tap(at: CGPoint(x: 300, y: 150 + 32))
        host.settle()
        #expect(picker.date.timeIntervalSinceReferenceDate == 15 * 60)
    }

    @Test func aSliderTakesItsColours() throws {
        let slider = UISlider()
        slider.thumbTintColor = .red
        slider.maximumTrackTintColor = .blue
        let host = TestHost(showing: slider)
        #expect(try host.color(14, 150) == red && host.color(300, 150) == blue)
    }

    @Test func anIndexPathHasItsSectionFirst() {
        #expect(Array(IndexPath(row: 2, section: 5)) == [5, 2] && IndexPath(indexes: [1, 3]).item == 3)
    }
}
