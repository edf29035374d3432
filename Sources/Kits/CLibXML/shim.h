#include <libxml/xmlversion.h>
// Its headers would bring in the system's ICU, whose declarations clash with those of Foundation's own.
#undef LIBXML_ICU_ENABLED
#include <libxml/HTMLparser.h>
