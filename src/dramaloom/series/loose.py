"""What is kept for a script that is checked without being imported."""

from dramaloom.series.series import Shelf, as_yaml
from dramaloom.story.finding import Finding


class Workspace(Shelf):
    def open_findings(self) -> list[Finding]:
        return self.load("findings.yaml", list[Finding]) or []

    def remember(self, findings: list[Finding]) -> None:
        self.folder.save({"findings.yaml": as_yaml(findings)})
