# strip, lstrip and rstrip remove white space from their sides.
# level: language
# needs:
# exercises: do_strip
# since: 3.9
s = " \t a b\n\f"
print([s.strip(), s.lstrip(), s.rstrip(), "  ".strip()])
