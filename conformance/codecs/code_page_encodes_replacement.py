# A handler's replacement is itself encoded through the code page.
# level: language
# needs: exceptions, builtin UnicodeEncodeError
# exercises: charmap_encoding_error
# since: 3.9
print(
    "a\u20ac".encode("cp037", "replace"),
    "\u20ac".encode("cp037", "xmlcharrefreplace"),
    "\U0001f600".encode("cp037", "ignore"),
)
try:
    "a\u20ac\u20ac".encode("cp037")
except UnicodeEncodeError as e:
    print(e.start, e.end)
