baggage_scanner:
  description: An X-ray tunnel for bags, on a belt.
  size: 2.6 .9 1.4
  tags: terminal
  synonyms: luggage scanner, bag scanner
  parts: |
    box black 2.6 .6 .08@.7
    box steel .05@±1.2 .05@±.27 .7
    box light 1.1 .15@±.375 1.4
    box light 1.1 .6 .2@1.2
metal_detector:
  description: An arch that people walk through to be screened.
  size: .6 .95 2.2
  tags: terminal
  synonyms: security arch, body scanner
  parts: |
    box grey .6 .08@±.435 2.05
    box grey .6 .95 .15@2.05
