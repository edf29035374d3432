// This module is Foundation together with the parts of Apple's Foundation that UI code needs and Linux lacks.
@_exported import Foundation
