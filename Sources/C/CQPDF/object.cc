#include "bridge.hh"

namespace {
QPDFObjectHandle dictionary_of(pdf_object *object) {
    return handle(object).isStream() ? handle(object).getDict() : handle(object);
}
}  // namespace

pdf_object *pdf_parse(pdf_document *document, pdf_bytes syntax) {
    return guarded([&] { return own(QPDFObjectHandle::parse(&document->pdf, text(syntax))); });
}

pdf_object *pdf_make_indirect(pdf_document *document, pdf_object *object) {
    return guarded([&] { return own(document->pdf.makeIndirectObject(handle(object))); });
}

void pdf_free(pdf_object *object) { delete object; }

pdf_kind pdf_kind_of(pdf_object *object) {
    return guarded([&] {
        switch (handle(object).getTypeCode()) {
        case ot_boolean: return pdf_boolean;
        case ot_integer:
        case ot_real: return pdf_number;
        case ot_string: return pdf_string;
        case ot_name: return pdf_name;
        case ot_array: return pdf_array;
        case ot_dictionary: return pdf_dictionary;
        case ot_stream: return pdf_stream;
        default: return pdf_null;
        }
    });
}

int pdf_object_number(pdf_object *object) { return handle(object).getObjectID(); }

double pdf_number_value(pdf_object *object) {
    return guarded([&]() -> double {
        return handle(object).isBool() ? handle(object).getBoolValue() : handle(object).getNumericValue();
    });
}

pdf_bytes pdf_text_value(pdf_object *object) {
    return guarded([&] { return lend(handle(object).isName() ? handle(object).getName() : handle(object).getUTF8Value()); });
}

pdf_bytes pdf_unparse(pdf_object *object, bool resolved) {
    return guarded([&] {
        if (!resolved) return lend(handle(object).unparse());
        return lend(handle(object).isString() ? handle(object).unparseBinary() : dictionary_of(object).unparseResolved());
    });
}

int pdf_item_count(pdf_object *array) {
    return guarded([&] { return handle(array).isArray() ? handle(array).getArrayNItems() : 0; });
}

pdf_object *pdf_item(pdf_object *array, int index) {
    return guarded([&] { return own(handle(array).getArrayItem(index)); });
}

pdf_object *pdf_keys(pdf_object *dictionary) {
    return guarded([&] {
        auto names = QPDFObjectHandle::newArray();
        if (auto entries = dictionary_of(dictionary); entries.isDictionary()) {
            for (auto const &entry : entries.getDictAsMap()) names.appendItem(QPDFObjectHandle::newName(entry.first));
        }
        return own(names);
    });
}

pdf_object *pdf_get(pdf_object *dictionary, pdf_bytes key) {
    return guarded([&] {
        auto entries = dictionary_of(dictionary);
        return entries.isDictionary() ? own(entries.getKey(text(key))) : nullptr;
    });
}

void pdf_set(pdf_object *dictionary, pdf_bytes key, pdf_object *value) {
    guarded([&] { dictionary_of(dictionary).replaceKey(text(key), handle(value)); });
}
