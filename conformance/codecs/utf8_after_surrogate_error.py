# Encoding goes on correctly after a handled surrogate.
# level: language
# needs:
# exercises: utf8_encoder
# since: 3.9
print("\xe9\ud800\u20ac\udc00\U0001f600".encode("utf-8", "replace"))
