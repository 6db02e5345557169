#include <qpdf/DLL.h>
