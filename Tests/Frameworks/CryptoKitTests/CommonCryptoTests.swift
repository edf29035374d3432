import CommonCrypto
import Foundation
import Testing

struct CommonCryptoTests {
    @Test func digestsInOneStepAndInSeveral() {
        var digest = [UInt8](repeating: 0, count: Int(CC_MD5_DIGEST_LENGTH))
        CC_MD5("abc", 3, &digest)
        #expect(Data(digest) == bytes("900150983cd24fb0d6963f7d28e17f72"))

        var context = CC_SHA256_CTX()
        digest = [UInt8](repeating: 0, count: Int(CC_SHA224_DIGEST_LENGTH))
        CC_SHA224_Init(&context)
        CC_SHA224_Update(&context, "a", 1)
        CC_SHA224_Update(&context, "bc", 2)
        CC_SHA224_Final(&digest, &context)
        #expect(Data(digest) == bytes("23097d223405d8228642a477bda255b32aadbce4bda0b3f7e36c9da7"))
    }

    @Test func hmacOfRFC2202AndPBKDF2OfRFC6070() {
        var output = [UInt8](repeating: 0, count: 20)
        CCHmac(CCHmacAlgorithm(kCCHmacAlgSHA1), "Jefe", 4, "what do ya want for nothing?", 28, &output)
        #expect(Data(output) == bytes("effcdf6ae5eb2fa2d27416d5f184df9c259a7c79"))
        let status = CCKeyDerivationPBKDF(
            CCPBKDFAlgorithm(kCCPBKDF2), "password", 8, "salt", 4, CCPseudoRandomAlgorithm(kCCPRFHmacAlgSHA1), 4096,
            &output, 20)
        #expect(status == kCCSuccess)
        #expect(Data(output) == bytes("4b007901b765489abead49d926f721d065a429c1"))
    }

    /// NIST SP 800-38A, F.2.1.
    @Test func aesInCBCMode() {
        let (key, block) = (
            Array(bytes("2b7e151628aed2a6abf7158809cf4f3c")), Array(bytes("6bc1bee22e409f96e93d7e117393172a"))
        )
        var (output, count) = ([UInt8](repeating: 0, count: 16), 0)

        func encrypt(options: Int) -> Int {
            Int(
                CCCrypt(
                    CCOperation(kCCEncrypt), CCAlgorithm(kCCAlgorithmAES), CCOptions(options), key, 16, [UInt8](0...15),
                    block, 16, &output, 16, &count))
        }
        #expect(encrypt(options: 0) == kCCSuccess)
        #expect(Data(output) == bytes("7649abac8119b246cee98e9b12e9197d"))
        #expect(encrypt(options: kCCOptionPKCS7Padding) == kCCBufferTooSmall)
        #expect(count == 32)
    }

    /// The ciphertexts are from Python's `cryptography`.
    @Test(arguments: [
        (kCCAlgorithmAES, kCCModeCBC, 32, "fb98d6829349635e0e125c42b3d38399325e93553b7558510ed564e903c8dee2"),
        (kCCAlgorithmAES, kCCModeCTR, 16, "35c889d248aa3e39e9a959530a200672fffb6087f8"),
        (kCCAlgorithmAES, kCCModeCFB, 24, "84ccd0578bf2d217542c6cb631f64c0ef0dbb03726"),
        (kCCAlgorithmAES, kCCModeCFB8, 16, "3598c23be7d9173548cdbdfe979701cc6a1e2b78bb"),
        (kCCAlgorithmAES, kCCModeOFB, 16, "35c889d248aa3e39e9a959530a200672aa9d1a4509"),
        (kCCAlgorithmDES, kCCModeCBC, 8, "0ce18bd2d250efbba5fef0808683df16eb749e1a52d54fea"),
        (kCCAlgorithm3DES, kCCModeECB, 24, "f9395c0bf48db25fd935dc008377fd0148575ddd9c2cc0fe"),
        (kCCAlgorithmCAST, kCCModeCBC, 16, "ffc74102e5bb34c94b418333184b41bab97775873bac0143"),
        (kCCAlgorithmBlowfish, kCCModeCBC, 20, "3648110a72c8390e6aadeaff5e18bf9171dcb2cd8da65df4"),
        (kCCAlgorithmRC4, kCCModeRC4, 10, "d37a18ebdd23aeb4b5a150579abfce1edd07414226"),
    ])
    func aCryptorTakesAMessageInPieces(algorithm: Int, mode: Int, keyCount: Int, expected: String) {
        func run(_ operation: Int, on input: [UInt8]) -> [UInt8] {
            var cryptor: CCCryptorRef?
            let padding = [kCCModeCBC, kCCModeECB].contains(mode) ? ccPKCS7Padding : ccNoPadding
            let status = CCCryptorCreateWithMode(
                CCOperation(operation), CCMode(mode), CCAlgorithm(algorithm), CCPadding(padding), [UInt8](50..<66),
                [UInt8](0..<32), keyCount, nil, 0, 0, 0, &cryptor)
            #expect(status == kCCSuccess)
            defer { CCCryptorRelease(cryptor) }
            var (output, count): ([UInt8], Int) = ([], 0)
            for piece in [input.prefix(5), input.dropFirst(5)] {
                var part = [UInt8](repeating: 0, count: CCCryptorGetOutputLength(cryptor, piece.count, false))
                CCCryptorUpdate(cryptor, Array(piece), piece.count, &part, part.count, &count)
                output += part.prefix(count)
            }
            var last = [UInt8](repeating: 0, count: CCCryptorGetOutputLength(cryptor, 0, true))
            #expect(CCCryptorFinal(cryptor, &last, last.count, &count) == kCCSuccess)
            return output + last.prefix(count)
        }
        let message = [UInt8](100...120)
        #expect(Data(run(kCCEncrypt, on: message)) == bytes(expected))
        #expect(run(kCCDecrypt, on: Array(bytes(expected))) == message)
    }
}
