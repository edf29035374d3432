import CLittleCMS
import Foundation
import SheenSupport

extension Bitmap {
    /// The picture in sRGB, given the ICC profile that its colours are in. Those beyond sRGB are clipped.
    func convertedToSRGB(from profile: Data) throws -> Bitmap {
        guard let source = profile.withUnsafeBytes({ cmsOpenProfileFromMem($0.baseAddress, UInt32($0.count)) }) else {
            throw SheenError("its colour profile is damaged")
        }
        defer { cmsCloseProfile(source) }
        let space: cmsColorSpaceSignature = cmsGetColorSpace(source)
        // The decoder has already turned inks into RGB.
        guard space == cmsSigRgbData || space == cmsSigGrayData else {
            throw SheenError("its colour profile is for neither RGB nor grey")
        }
        let target: cmsHPROFILE? = cmsCreate_sRGBProfile()
        defer { cmsCloseProfile(target) }
        let layout: cmsUInt32Number = space == cmsSigRgbData ? cmsLayoutRGBA8 : cmsLayoutGreyInRGBA8
        let intent = cmsUInt32Number(INTENT_RELATIVE_COLORIMETRIC)
        guard let transform = cmsCreateTransform(source, layout, target, cmsLayoutRGBA8, intent, 0) else {
            throw SheenError("its colour profile is incomplete")
        }
        defer { cmsDeleteTransform(transform) }
        let straight: [UInt8] = converted(to: .straight).bytes
        // The transform leaves alpha as it finds it.
        var result: [UInt8] = straight
        cmsDoTransform(transform, straight, &result, cmsUInt32Number(width * height))
        return Bitmap(width: width, height: height, alpha: .straight, bytes: result)
    }
}
