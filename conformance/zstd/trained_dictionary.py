# A trained dictionary has a number, which the frames that use it record.
# level: language
# needs: keyword-arguments, comprehensions, bytes, import compression, builtin range
# exercises: _zstd_train_dict_impl, _zstd_finalize_dict_impl
# since: 3.14
from compression import zstd
samples = [b"record %d has the value %d" % (n, n * n) for n in range(200)]
trained = zstd.train_dict(samples, 1024)
for words in trained, zstd.finalize_dict(trained, samples, 1024, 1):
    data = zstd.compress(samples[7], zstd_dict=words)
    print(zstd.get_frame_info(data).dictionary_id == words.dict_id != 0, zstd.decompress(data, words))
