# An escape decoder that reaches the end reports the length it was given, though a handler replaced the input.
# level: detail
# needs: functions, bytes, import codecs
# exercises: _PyUnicode_DecodeUnicodeEscapeInternal2
# since: 3.9
import codecs
def longer(error):
    error.object = b"abcdefgh"
    return "?", 2
codecs.register_error("longer", longer)
print(codecs.unicode_escape_decode(b"\\uzz", "longer", False))
print(codecs.raw_unicode_escape_decode(b"\\uzz", "longer", False))
print(codecs.utf_8_decode(b"\xffz", "longer", False))
