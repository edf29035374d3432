#include <CommonCrypto/CommonCrypto.h>
#include <limits.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <stdio.h>
#include <string.h>

struct _CCCryptor {
    EVP_CIPHER_CTX *context;
    bool pads;
    /// The bytes that have gone in and not yet come out.
    size_t heldCount;
};

/// OpenSSL's name for each algorithm, and the lengths of key that it takes.
static const struct {
    const char *name;
    size_t shortestKey, longestKey, keyStep;
} algorithms[] = {
    [kCCAlgorithmAES] = {"AES-%zu", kCCKeySizeAES128, kCCKeySizeAES256, 8},
    [kCCAlgorithmDES] = {"DES", kCCKeySizeDES, kCCKeySizeDES, 1},
    [kCCAlgorithm3DES] = {"DES-EDE3", kCCKeySize3DES, kCCKeySize3DES, 1},
    [kCCAlgorithmCAST] = {"CAST5", kCCKeySizeMinCAST, kCCKeySizeMaxCAST, 1},
    [kCCAlgorithmRC4] = {"RC4", kCCKeySizeMinRC4, kCCKeySizeMaxRC4, 1},
    [kCCAlgorithmRC2] = {"RC2", kCCKeySizeMinRC2, kCCKeySizeMaxRC2, 1},
    [kCCAlgorithmBlowfish] = {"BF", kCCKeySizeMinBlowfish, kCCKeySizeMaxBlowfish, 1},
};

static const char *const modeSuffixes[] = {
    [kCCModeECB] = "-ECB", [kCCModeCBC] = "-CBC", [kCCModeCFB] = "-CFB",   [kCCModeCTR] = "-CTR",
    [kCCModeOFB] = "-OFB", [kCCModeRC4] = "",     [kCCModeCFB8] = "-CFB8",
};

static const unsigned char zeros[EVP_MAX_IV_LENGTH];

/// The old ciphers are loaded into a library of their own, so that the program's TLS never sees them.
static OSSL_LIB_CTX *oldCiphers;

static void loadOldCiphers(void) {
    oldCiphers = OSSL_LIB_CTX_new();
    OSSL_PROVIDER_load(oldCiphers, "default");
    OSSL_PROVIDER_load(oldCiphers, "legacy");
}

static EVP_CIPHER *fetchCipher(CCAlgorithm algorithm, CCMode mode, size_t keyLength) {
    static CRYPTO_ONCE once = CRYPTO_ONCE_STATIC_INIT;
    char name[32];
    snprintf(name, sizeof name, algorithms[algorithm].name, keyLength * 8);
    strcat(name, modeSuffixes[mode]);
    if (algorithm == kCCAlgorithmAES) return EVP_CIPHER_fetch(NULL, name, NULL);
    CRYPTO_THREAD_run_once(&once, loadOldCiphers);
    return EVP_CIPHER_fetch(oldCiphers, name, NULL);
}

CCCryptorStatus CCCryptorCreateWithMode(CCOperation operation, CCMode mode, CCAlgorithm algorithm, CCPadding padding,
                                        const void *iv, const void *key, size_t keyLength, const void *tweak,
                                        size_t tweakLength, int numRounds, CCModeOptions options,
                                        CCCryptorRef *cryptorRef) {
    if (algorithm == kCCAlgorithmRC4) mode = kCCModeRC4;
    if (!key || !cryptorRef || algorithm > kCCAlgorithmBlowfish) return kCCParamError;
    if (mode > kCCModeCFB8 || !modeSuffixes[mode]) return kCCParamError;
    if (keyLength < algorithms[algorithm].shortestKey || keyLength > algorithms[algorithm].longestKey ||
        keyLength % algorithms[algorithm].keyStep) {
        return kCCKeySizeError;
    }
    CCCryptorRef cryptor = OPENSSL_zalloc(sizeof *cryptor);
    if (!cryptor) return kCCMemoryFailure;
    cryptor->context = EVP_CIPHER_CTX_new();
    cryptor->pads = padding == ccPKCS7Padding && (mode == kCCModeECB || mode == kCCModeCBC);

    EVP_CIPHER *cipher = fetchCipher(algorithm, mode, keyLength);
    size_t keyBits = keyLength * 8;
    const OSSL_PARAM rc2[] = {OSSL_PARAM_size_t("keybits", &keyBits), OSSL_PARAM_END};
    const bool isReady = cipher && cryptor->context &&
                         EVP_CipherInit_ex(cryptor->context, cipher, NULL, NULL, NULL, operation == kCCEncrypt) &&
                         EVP_CIPHER_CTX_set_key_length(cryptor->context, (int)keyLength) &&
                         (algorithm != kCCAlgorithmRC2 || EVP_CIPHER_CTX_set_params(cryptor->context, rc2)) &&
                         EVP_CipherInit_ex(cryptor->context, NULL, NULL, key, iv ? iv : zeros, -1) &&
                         EVP_CIPHER_CTX_set_padding(cryptor->context, cryptor->pads);
    EVP_CIPHER_free(cipher);
    ERR_clear_error();
    if (!isReady) {
        CCCryptorRelease(cryptor);
        return kCCParamError;
    }
    *cryptorRef = cryptor;
    return kCCSuccess;
}

CCCryptorStatus CCCryptorCreate(CCOperation operation, CCAlgorithm algorithm, CCOptions options, const void *key,
                                size_t keyLength, const void *iv, CCCryptorRef *cryptorRef) {
    return CCCryptorCreateWithMode(operation, options & kCCOptionECBMode ? kCCModeECB : kCCModeCBC, algorithm,
                                   options & kCCOptionPKCS7Padding ? ccPKCS7Padding : ccNoPadding, iv, key, keyLength,
                                   NULL, 0, 0, 0, cryptorRef);
}

CCCryptorStatus CCCryptorRelease(CCCryptorRef cryptor) {
    if (cryptor) EVP_CIPHER_CTX_free(cryptor->context);
    OPENSSL_free(cryptor);
    return kCCSuccess;
}

CCCryptorStatus CCCryptorReset(CCCryptorRef cryptor, const void *iv) {
    if (!cryptor || !EVP_CipherInit_ex(cryptor->context, NULL, NULL, NULL, iv ? iv : zeros, -1)) return kCCParamError;
    cryptor->heldCount = 0;
    return kCCSuccess;
}

size_t CCCryptorGetOutputLength(CCCryptorRef cryptor, size_t inputLength, bool final) {
    if (!cryptor) return 0;
    const size_t block = (size_t)EVP_CIPHER_CTX_get_block_size(cryptor->context);
    const size_t total = cryptor->heldCount + inputLength;
    const bool addsPadding = final && cryptor->pads && EVP_CIPHER_CTX_is_encrypting(cryptor->context);
    return total / block * block + (addsPadding ? block : 0);
}

/// Works on a copy of the state, so that a call whose output does not fit can be made again.
static CCCryptorStatus run(CCCryptorRef cryptor, const void *dataIn, size_t dataInLength, bool final, void *dataOut,
                           size_t dataOutAvailable, size_t *dataOutMoved) {
    if (!cryptor || dataInLength > INT_MAX - 2 * EVP_MAX_BLOCK_LENGTH) return kCCParamError;
    const size_t total = cryptor->heldCount + dataInLength;
    const bool takesAnyLength = !final || (cryptor->pads && EVP_CIPHER_CTX_is_encrypting(cryptor->context));
    if (!takesAnyLength && total % (size_t)EVP_CIPHER_CTX_get_block_size(cryptor->context)) return kCCAlignmentError;

    // OpenSSL may write a block more than it returns, for which the caller need not have room.
    const size_t room = total + EVP_MAX_BLOCK_LENGTH;
    unsigned char *output = OPENSSL_malloc(room);
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    int head = 0, tail = 0;
    CCCryptorStatus status = kCCSuccess;
    if (!output || !context || !EVP_CIPHER_CTX_copy(context, cryptor->context)) {
        status = kCCMemoryFailure;
    } else if (!EVP_CipherUpdate(context, output, &head, dataIn, (int)dataInLength) ||
               (final && !EVP_CipherFinal_ex(context, output + head, &tail))) {
        status = kCCDecodeError;
    } else {
        const size_t count = (size_t)(head + tail);
        if (dataOutMoved) *dataOutMoved = count;
        if (count > dataOutAvailable) {
            status = kCCBufferTooSmall;
        } else {
            if (count) memcpy(dataOut, output, count);
            cryptor->heldCount = final ? 0 : total - count;
            EVP_CIPHER_CTX *before = cryptor->context;
            cryptor->context = context;
            context = before;
        }
    }
    ERR_clear_error();
    EVP_CIPHER_CTX_free(context);
    OPENSSL_clear_free(output, room);
    return status;
}

CCCryptorStatus CCCryptorUpdate(CCCryptorRef cryptor, const void *dataIn, size_t dataInLength, void *dataOut,
                                size_t dataOutAvailable, size_t *dataOutMoved) {
    return run(cryptor, dataIn, dataInLength, false, dataOut, dataOutAvailable, dataOutMoved);
}

CCCryptorStatus CCCryptorFinal(CCCryptorRef cryptor, void *dataOut, size_t dataOutAvailable, size_t *dataOutMoved) {
    return run(cryptor, zeros, 0, true, dataOut, dataOutAvailable, dataOutMoved);
}

CCCryptorStatus CCCrypt(CCOperation operation, CCAlgorithm algorithm, CCOptions options, const void *key,
                        size_t keyLength, const void *iv, const void *dataIn, size_t dataInLength, void *dataOut,
                        size_t dataOutAvailable, size_t *dataOutMoved) {
    CCCryptorRef cryptor = NULL;
    CCCryptorStatus status = CCCryptorCreate(operation, algorithm, options, key, keyLength, iv, &cryptor);
    if (status == kCCSuccess) status = run(cryptor, dataIn, dataInLength, true, dataOut, dataOutAvailable, dataOutMoved);
    CCCryptorRelease(cryptor);
    return status;
}
