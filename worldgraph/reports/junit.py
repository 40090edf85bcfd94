"""JUnit XML: a suite for each world and a case for each finding. Only what fails the check is a failure."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from kg_core.check.report import Report
from worldgraph.checking import Checked
from worldgraph.reports.text import printable


def render(checked: Sequence[Checked]) -> str:
    root = Element("testsuites", name="worldgraph check")
    root.extend([_suite(each.report) for each in checked])
    for element in (root, *root):
        element.set("tests", str(len(element.findall(".//testcase"))))
        element.set("failures", str(len(element.findall(".//failure"))))
        element.set("errors", "0")
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}'


def _suite(report: Report) -> Element:
    world = printable(report.world)
    suite = Element("testsuite", name=world)
    for finding in report:
        name = printable(f"{finding.code} {finding.entity or f'line {finding.line}'}")
        case = SubElement(suite, "testcase", classname=world, name=name)
        case.attrib |= {"file": printable(finding.file), "line": str(finding.line)}
        if report.fails_on(finding):
            detail = SubElement(case, "failure", type=finding.code, message=printable(finding.message))
        else:
            detail = SubElement(case, "system-out")
        detail.text = "\n".join(map(printable, filter(None, (str(finding), finding.suggestion))))
    if not report.findings:
        SubElement(suite, "testcase", classname=world, name="check")
    return suite
