# Any LookupError leaves the character alone.
# level: language
# needs:
# exercises: charmaptranslate_lookup
# since: 3.9
print("\0\1a".translate("xy"), "a".translate([]))
