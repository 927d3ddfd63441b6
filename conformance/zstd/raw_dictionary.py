# Data that a dictionary holds compresses to less, in each way of loading it.
# level: language
# needs: keyword-arguments, import compression, builtin bytes, builtin len, builtin range
# exercises: _zstd_ZstdDict_new_impl, _Py_parse_zstd_dict
# since: 3.14
from compression import zstd
text = bytes(range(256))
words = zstd.ZstdDict(text, is_raw=True)
print(len(words), words.dict_id)
for form in words, words.as_digested_dict, words.as_undigested_dict, words.as_prefix:
    data = zstd.compress(text, zstd_dict=form)
    print(len(data) < 50, zstd.decompress(data, form) == text)
