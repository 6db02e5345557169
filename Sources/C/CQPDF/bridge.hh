// What the shim's source files share: the handle types, and the wall that stops exceptions.
#pragma once

#define POINTERHOLDER_TRANSITION 4

#include <cstring>
#include <utility>

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFExc.hh>
#include <qpdf/QPDFSystemError.hh>

#include "CQPDF.h"

struct pdf_document {
    QPDF pdf;
    std::unique_ptr<QPDFAcroFormDocumentHelper> form;
    // qpdf forgets its warnings once they have been looked at.
    bool had_warnings = false;
};

struct pdf_object {
    QPDFObjectHandle handle;
};

void record_error(pdf_error kind, std::string message);
pdf_bytes lend(std::string text);

inline std::string text(pdf_bytes bytes) { return {bytes.start, bytes.count}; }
inline QPDFObjectHandle handle(pdf_object *object) { return object ? object->handle : QPDFObjectHandle::newNull(); }
inline pdf_object *own(QPDFObjectHandle handle) { return new pdf_object{handle}; }

template <typename Work> auto guarded(Work work) -> decltype(work()) {
    try {
        return work();
    } catch (QPDFExc const &error) {
        record_error(error.getErrorCode() == qpdf_e_password ? pdf_needs_password : pdf_damaged,
                     error.getMessageDetail());
    } catch (QPDFSystemError const &error) {
        record_error(pdf_system_failure, strerror(error.getErrno()));
    } catch (std::exception const &error) {
        record_error(pdf_damaged, error.what());
    }
    return decltype(work())();
}
