// The decisions made in this browser that `pinewilt review` has not applied yet.
class Decisions {
  /** Each tree's `status` and `stage` are what the reader sees; `applied` is what the survey's files say. */
  constructor(trees, scene) {
    Object.assign(this, { trees, scene, key: `decisions ${data.survey}`, history: [], saved: true, pending: new Set() });
    for (const tree of trees) tree.applied = { status: tree.status, stage: tree.stage };
    this.byId = new Map(trees.map((tree) => [tree.id, tree]));
    this.load();
  }

  /** A decision lapses once the files say something else than when it was made: it was applied, or overruled. */
  load() {
    for (const tree of [...this.pending]) this.set(tree, tree.applied);
    for (const { id, was, place, ...state } of storage.get(this.key) ?? []) {
      const tree = place ? this.restore(place) : this.byId.get(id);
      if (tree && (place || was === this.was(tree))) this.set(tree, state);
    }
  }

  /** The tree that was added at a place, unless the files have decided on one there. */
  restore([image, mapX, mapY]) {
    const part = this.scene.parts.find((each) => each.image === image);
    if (!part) return null;
    const [a, , c, , e, f] = part.grid, [x, y] = [(mapX - c) / a, (mapY - f) / e], there = this.at(x, y);
    return there ? there.applied.status === "suspected" && there : this.draw(x, y, part);
  }

  was(tree) {
    const { status, stage } = tree.applied;
    return status === "suspected" ? status : `${status} ${stage}`;  // a new run of the model overrules nobody
  }

  at(x, y) {
    return this.trees.find(({ crown }) => Math.abs(crown.x - x) < crown.radius && inside([crown.ring], x, y));
  }

  /** A circle that counts for nothing until it is accepted, like a near miss. */
  draw(x, y, part) {
    const radius = data.usualRadius, turns = [...Array(24).keys()].map((n) => (n * Math.PI) / 12);
    const ring = turns.flatMap((turn) => [x + radius * Math.cos(turn), y + radius * Math.sin(turn)]);
    const applied = { status: "suspected", stage: data.usualStage };
    const tree = { id: "new", crown: { x, y, radius, ring }, part, drawn: true, score: null, applied, ...applied };
    this.trees.push(tree);
    return tree;
  }

  set(tree, { status, stage }) {
    Object.assign(tree, { status, stage });
    if (status === tree.applied.status && stage === tree.applied.stage) this.pending.delete(tree);
    else this.pending.add(tree);
  }

  decide(tree, decision) {
    this.history.push([tree, { status: tree.status, stage: tree.stage }]);
    const accepted = tree.score === null ? "added" : "accepted";
    if (decision === "reject") this.set(tree, tree.drawn ? tree.applied : { status: "rejected", stage: tree.applied.stage });
    else this.set(tree, { status: accepted, stage: decision === "accept" ? tree.stage : decision });
    this.save();
  }

  /** Returns the tree whose decision was taken back. */
  undo() {
    const [tree, state] = this.history.pop() ?? [];
    if (tree) this.set(tree, state), this.save();
    return tree;
  }

  place(tree) {
    const image = tree.drawn ? tree.part.image : tree.image;
    const part = this.scene.parts.find((each) => each.image === image) ?? this.scene.parts.find((each) => !each.image);
    return [image, ...affine(part.grid, tree.crown.x, tree.crown.y)];
  }

  save() {
    const entry = (tree) => (tree.drawn ? { place: this.place(tree) } : { id: tree.id, was: this.was(tree) });
    this.saved = storage.set(this.key, [...this.pending].map((tree) => ({ ...entry(tree), status: tree.status, stage: tree.stage })));
  }

  /** As `pinewilt review` reads it. The place and the survey let it refuse a file that is meant for another. */
  csv() {
    const text = (value) => `"${value.replace(/^(?=[-=+@\t\r])/, "'").replaceAll('"', '""')}"`;
    const rows = [...this.pending].map((tree) => {
      const [image, x, y] = this.place(tree);
      const decision = tree.status === "rejected" ? "reject" : tree.stage === tree.applied.stage ? "accept" : tree.stage;
      return [tree.id, /^\w+$/.test(decision) ? decision : text(decision), +x.toFixed(8), +y.toFixed(8), text(image), data.survey];
    });
    return "\ufeff" + ["id,decision,x,y,image,survey", ...rows, ""].join("\r\n");
  }
}
