# Eight more characters end a line, but 0x1f does not.
# level: language
# needs:
# exercises: BLOOM_LINEBREAK
# since:
print("a\vb\fc\x1cd\x1de\x1ef\x85g\u2028h\u2029i\x1fj".splitlines())
