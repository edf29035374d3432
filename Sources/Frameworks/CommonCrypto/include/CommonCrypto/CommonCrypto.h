// Apple's CommonCrypto on OpenSSL: digests, HMAC, PBKDF2, random bytes and ciphers.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t CC_LONG;

#define CC_MD5_DIGEST_LENGTH 16
#define CC_SHA1_DIGEST_LENGTH 20
#define CC_SHA224_DIGEST_LENGTH 28
#define CC_SHA256_DIGEST_LENGTH 32
#define CC_SHA384_DIGEST_LENGTH 48
#define CC_SHA512_DIGEST_LENGTH 64

/// The state of a digest that is made in steps.
typedef struct { uint64_t state[12]; } CC_MD5_CTX;
typedef struct { uint64_t state[12]; } CC_SHA1_CTX;
typedef struct { uint64_t state[14]; } CC_SHA256_CTX;
typedef struct { uint64_t state[27]; } CC_SHA512_CTX;

#define SHEEN_DECLARE_DIGEST(name, Context)                                         \
    unsigned char *CC_##name(const void *data, CC_LONG length, unsigned char *md);  \
    int CC_##name##_Init(Context *context);                                         \
    int CC_##name##_Update(Context *context, const void *data, CC_LONG length);     \
    int CC_##name##_Final(unsigned char *md, Context *context);

SHEEN_DECLARE_DIGEST(MD5, CC_MD5_CTX)
SHEEN_DECLARE_DIGEST(SHA1, CC_SHA1_CTX)
SHEEN_DECLARE_DIGEST(SHA224, CC_SHA256_CTX)
SHEEN_DECLARE_DIGEST(SHA256, CC_SHA256_CTX)
SHEEN_DECLARE_DIGEST(SHA384, CC_SHA512_CTX)
SHEEN_DECLARE_DIGEST(SHA512, CC_SHA512_CTX)

typedef int32_t CCStatus;
typedef int32_t CCCryptorStatus;
typedef CCCryptorStatus CCRNGStatus;
enum {
    kCCSuccess = 0,
    kCCParamError = -4300,
    kCCBufferTooSmall = -4301,
    kCCMemoryFailure = -4302,
    kCCAlignmentError = -4303,
    kCCDecodeError = -4304,
    kCCUnimplemented = -4305,
    kCCOverflow = -4306,
    kCCRNGFailure = -4307,
    kCCUnspecifiedError = -4308,
    kCCCallSequenceError = -4309,
    kCCKeySizeError = -4310,
};

typedef uint32_t CCHmacAlgorithm;
enum { kCCHmacAlgSHA1, kCCHmacAlgMD5, kCCHmacAlgSHA256, kCCHmacAlgSHA384, kCCHmacAlgSHA512, kCCHmacAlgSHA224 };

/// Authenticates some data.
void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t keyLength, const void *data, size_t dataLength,
            void *macOut);

typedef uint32_t CCPBKDFAlgorithm;
enum { kCCPBKDF2 = 2 };
typedef uint32_t CCPseudoRandomAlgorithm;
enum { kCCPRFHmacAlgSHA1 = 1, kCCPRFHmacAlgSHA224, kCCPRFHmacAlgSHA256, kCCPRFHmacAlgSHA384, kCCPRFHmacAlgSHA512 };

/// Makes a key from a password.
int CCKeyDerivationPBKDF(CCPBKDFAlgorithm algorithm, const char *password, size_t passwordLength, const uint8_t *salt,
                         size_t saltLength, CCPseudoRandomAlgorithm prf, unsigned rounds, uint8_t *derivedKey,
                         size_t derivedKeyLength);

/// Fills a buffer with random bytes that are fit for keys.
CCRNGStatus CCRandomGenerateBytes(void *bytes, size_t count);

typedef uint32_t CCOperation;
enum { kCCEncrypt, kCCDecrypt };
typedef uint32_t CCAlgorithm;
enum {
    kCCAlgorithmAES128 = 0,
    kCCAlgorithmAES = 0,
    kCCAlgorithmDES,
    kCCAlgorithm3DES,
    kCCAlgorithmCAST,
    kCCAlgorithmRC4,
    kCCAlgorithmRC2,
    kCCAlgorithmBlowfish,
};
typedef uint32_t CCOptions;
enum { kCCOptionPKCS7Padding = 1, kCCOptionECBMode = 2 };
typedef uint32_t CCMode;
enum { kCCModeECB = 1, kCCModeCBC, kCCModeCFB, kCCModeCTR, kCCModeOFB = 7, kCCModeRC4 = 9, kCCModeCFB8 };
typedef uint32_t CCPadding;
enum { ccNoPadding, ccPKCS7Padding };
typedef uint32_t CCModeOptions;
enum { kCCModeOptionCTR_BE = 2 };

enum { kCCKeySizeAES128 = 16, kCCKeySizeAES192 = 24, kCCKeySizeAES256 = 32, kCCKeySizeDES = 8, kCCKeySize3DES = 24 };
enum { kCCKeySizeMinCAST = 5, kCCKeySizeMaxCAST = 16, kCCKeySizeMinBlowfish = 8, kCCKeySizeMaxBlowfish = 56 };
enum { kCCKeySizeMinRC4 = 1, kCCKeySizeMaxRC4 = 512, kCCKeySizeMinRC2 = 1, kCCKeySizeMaxRC2 = 128 };
enum { kCCBlockSizeAES128 = 16, kCCBlockSizeDES = 8, kCCBlockSize3DES = 8 };
enum { kCCBlockSizeCAST = 8, kCCBlockSizeRC2 = 8, kCCBlockSizeBlowfish = 8 };

/// Encrypts or decrypts in one call, in CBC mode unless the options say ECB. A null `iv` is all zeros.
CCCryptorStatus CCCrypt(CCOperation operation, CCAlgorithm algorithm, CCOptions options, const void *key,
                        size_t keyLength, const void *iv, const void *dataIn, size_t dataInLength, void *dataOut,
                        size_t dataOutAvailable, size_t *dataOutMoved);

/// The state of a cipher that works in steps.
typedef struct _CCCryptor *CCCryptorRef;

/// Starts what `CCCrypt` does in one call.
CCCryptorStatus CCCryptorCreate(CCOperation operation, CCAlgorithm algorithm, CCOptions options, const void *key,
                                size_t keyLength, const void *iv, CCCryptorRef *cryptorRef);

/// Starts a cipher in any mode. No mode takes a tweak or a number of rounds, and a counter is always big-endian.
CCCryptorStatus CCCryptorCreateWithMode(CCOperation operation, CCMode mode, CCAlgorithm algorithm, CCPadding padding,
                                        const void *iv, const void *key, size_t keyLength, const void *tweak,
                                        size_t tweakLength, int numRounds, CCModeOptions options,
                                        CCCryptorRef *cryptorRef);

/// The most that some more input can give, with or without the final step.
size_t CCCryptorGetOutputLength(CCCryptorRef cryptorRef, size_t inputLength, bool final);

/// Takes some input. After `kCCBufferTooSmall` the call can be made again.
CCCryptorStatus CCCryptorUpdate(CCCryptorRef cryptorRef, const void *dataIn, size_t dataInLength, void *dataOut,
                                size_t dataOutAvailable, size_t *dataOutMoved);

/// Gives the last block.
CCCryptorStatus CCCryptorFinal(CCCryptorRef cryptorRef, void *dataOut, size_t dataOutAvailable, size_t *dataOutMoved);

/// Starts another message with the same key.
CCCryptorStatus CCCryptorReset(CCCryptorRef cryptorRef, const void *iv);

/// Wipes the state, and frees it.
CCCryptorStatus CCCryptorRelease(CCCryptorRef cryptorRef);
