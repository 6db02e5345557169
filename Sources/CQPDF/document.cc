#include "bridge.hh"

#include <qpdf/QPDFEmbeddedFileDocumentHelper.hh>
#include <qpdf/QPDFNameTreeObjectHelper.hh>
#include <qpdf/QPDFWriter.hh>
#include <qpdf/QUtil.hh>

namespace {
thread_local pdf_error first_error = pdf_ok;
thread_local std::string first_message;

QPDFAcroFormDocumentHelper &form_of(pdf_document *document) {
    if (!document->form) document->form = std::make_unique<QPDFAcroFormDocumentHelper>(document->pdf);
    return *document->form;
}
}  // namespace

void record_error(pdf_error kind, std::string message) {
    if (first_error != pdf_ok) return;
    first_error = kind;
    first_message = std::move(message);
}

pdf_bytes lend(std::string text) {
    thread_local std::string lent;
    lent.swap(text);
    return {lent.data(), lent.size()};
}

pdf_error pdf_take_error(pdf_bytes *message) {
    *message = {first_message.data(), first_message.size()};
    return std::exchange(first_error, pdf_ok);
}

pdf_bytes pdf_library_version(void) { return lend(QPDF::QPDFVersion()); }

pdf_document *pdf_open(const char *path, const char *password) {
    return guarded([&] {
        auto document = std::make_unique<pdf_document>();
        document->pdf.setSuppressWarnings(true);
        path ? document->pdf.processFile(path, password) : document->pdf.emptyPDF();
        return document.release();
    });
}

void pdf_close(pdf_document *document) { delete document; }

bool pdf_has_warnings(pdf_document *document) { return document->pdf.anyWarnings(); }

bool pdf_linearization_holds(pdf_document *document) {
    try {
        return !document->pdf.isLinearized() || document->pdf.checkLinearization();
    } catch (std::exception const &) {
        return false;
    }
}

bool pdf_is_encrypted(pdf_document *document) { return document->pdf.isEncrypted(); }

pdf_object *pdf_trailer(pdf_document *document) { return own(document->pdf.getTrailer()); }

pdf_object *pdf_pages(pdf_document *document) {
    return guarded([&] {
        document->pdf.pushInheritedAttributesToPage();
        return own(QPDFObjectHandle::newArray(document->pdf.getAllPages()));
    });
}

pdf_object *pdf_append_page(pdf_document *document, pdf_object *page) {
    return guarded([&] {
        auto original = handle(page);
        document->pdf.addPage(original, false);
        auto added = document->pdf.getAllPages().back();
        QPDF *source = original.getOwningQPDF();
        if (source != &document->pdf && source->getRoot().hasKey("/AcroForm")) {
            QPDFAcroFormDocumentHelper source_form(*source);
            form_of(document).fixCopiedAnnotations(added, original, source_form);
        }
        return own(added);
    });
}

void pdf_set_pages(pdf_document *document, pdf_object *pages) {
    guarded([&] {
        document->pdf.pushInheritedAttributesToPage();
        auto root = document->pdf.getRoot().getKey("/Pages");
        root.replaceKey("/Kids", handle(pages));
        for (auto &page : handle(pages).getArrayAsVector()) page.replaceKey("/Parent", root);
        document->pdf.updateAllPagesCache();
    });
}

void pdf_remove_page(pdf_document *document, pdf_object *page) {
    guarded([&] {
        std::set<QPDFObjGen> fields;
        for (auto &widget : QPDFPageObjectHelper(handle(page)).getAnnotations("/Widget")) {
            fields.insert(widget.getObjectHandle().getObjGen());
        }
        if (!fields.empty()) form_of(document).removeFormFields(fields);
        document->pdf.removePage(handle(page));
        // Bookmarks and links still point at the page, and would keep its content in the file.
        document->pdf.replaceObject(handle(page).getObjGen(), QPDFObjectHandle::newNull());
    });
}

pdf_object *pdf_copy_foreign(pdf_document *document, pdf_object *object) {
    return guarded([&] { return own(document->pdf.copyForeignObject(handle(object))); });
}

void pdf_copy_attachments(pdf_document *document, pdf_document *from) {
    guarded([&] {
        QPDFEmbeddedFileDocumentHelper attachments(document->pdf);
        for (auto const &[name, file] : QPDFEmbeddedFileDocumentHelper(from->pdf).getEmbeddedFiles()) {
            auto free_name = name;
            while (attachments.getEmbeddedFile(free_name)) free_name += "+";
            auto original = file->getObjectHandle();
            if (!original.isIndirect()) original = from->pdf.makeIndirectObject(original);
            attachments.replaceEmbeddedFile(free_name, document->pdf.copyForeignObject(original));
        }
    });
}

pdf_object *pdf_named_destination(pdf_document *document, pdf_object *name) {
    return guarded([&] {
        auto root = document->pdf.getRoot();
        auto found = QPDFObjectHandle::newNull();
        if (handle(name).isName()) {
            auto table = root.getKey("/Dests");
            if (table.isDictionary()) found = table.getKey(handle(name).getName());
        } else if (auto tree = root.getKey("/Names").getKeyIfDict("/Dests"); tree.isDictionary()) {
            QPDFNameTreeObjectHelper(tree, document->pdf).findObject(handle(name).getUTF8Value(), found);
        }
        return own(found.isDictionary() ? found.getKey("/D") : found);
    });
}

void pdf_write(pdf_document *document, const char *path, bool for_archive) {
    guarded([&] {
        // qpdf turns some failures to write or to read into warnings, and goes on without the data.
        QUtil::FileCloser file(QUtil::safe_fopen(path, "wb"));
        auto earlier_warnings = document->pdf.numWarnings();
        QPDFWriter writer(document->pdf, path, file.f, false);
        writer.setDecodeLevel(qpdf_dl_none);
        writer.setDeterministicID(!document->pdf.isEncrypted());
        writer.setNewlineBeforeEndstream(for_archive);
        // 1.5 brought JPEG 2000 and 16-bit samples. PDF/A-2 is built on 1.7.
        for_archive ? writer.forcePDFVersion("1.7") : writer.setMinimumPDFVersion("1.5");
        writer.write();
        if (fflush(file.f) != 0 || ferror(file.f)) throw QPDFSystemError(path, errno ? errno : EIO);
        auto warnings = document->pdf.getWarnings();
        for (size_t index = earlier_warnings; index < warnings.size(); ++index) {
            auto const &message = warnings[index].getMessageDetail();
            if (message.find("unexpected EOF") != std::string::npos) throw warnings[index];
            if (message.find("error decoding stream data") != std::string::npos) throw warnings[index];
        }
    });
}
