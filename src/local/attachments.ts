import type { TopLevel } from "./components.ts";
import type { Directory } from "./directory.ts";
import type { MessageBody } from "./limits.ts";
import { type Attachment, invalid, type Message } from "./model.ts";
import { mediaIn } from "./tree.ts";
import { fileUrl } from "./wire.ts";

// Which files a message has after a request.

export interface Upload {
  /** The n of `files[n]`. */
  readonly index: string;
  readonly filename: string;
  readonly bytes: Uint8Array;
}

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: readonly Upload[];
}

const SCHEME = "attachment://";

/** A list of attachments is the whole result, kept and new. Without one, uploads are added. */
export function attachmentsAfter(directory: Directory, message: Message, { body, uploads }: Draft): Attachment[] {
  if (!body.attachments)
    return [...message.attachments, ...uploads.map(({ filename, bytes }) => directory.newFile(filename, bytes))];
  return body.attachments.map(({ id, filename, description }) => {
    const upload = uploads.find(({ index }) => index === id);
    const attachment = upload
      ? directory.newFile(filename ?? upload.filename, upload.bytes, description ?? undefined)
      : message.attachments.find((old) => old.id === id);
    if (!attachment) throw invalid(`attachment ${id} not found`);
    return attachment;
  });
}

/**
 * Gives each media item of a request its `attachment_id`. A name must be that of an upload, or of a kept file that the
 * request lists.
 */
export function bindMedia(
  directory: Directory,
  message: Message,
  body: MessageBody,
  files: readonly Attachment[],
): void {
  const uploaded = files.filter((file) => !message.attachments.includes(file));
  const nameable = body.attachments ? [...uploaded, ...files] : uploaded;
  for (const { media } of mediaIn(body.components ?? [])) {
    const named = media.url.startsWith(SCHEME);
    const file = named
      ? nameable.find(({ filename }) => media.url === SCHEME + filename)
      : message.attachments.find((old) => media.url === fileUrl(directory, old));
    if (named && !file) throw invalid(`${media.url} is neither uploaded nor listed in attachments`);
    media.attachment_id = file?.id;
  }
}

/** Under Components V2, only the files that a component points at, in that order. */
export function shownFiles(components: readonly TopLevel[], files: readonly Attachment[]): Attachment[] {
  const ids = new Set(mediaIn(components).flatMap(({ media }) => media.attachment_id ?? []));
  return [...ids].map((id) => {
    const file = files.find((it) => it.id === id);
    if (!file) throw invalid(`attachment ${id} is dropped, but a component points at it`);
    return file;
  });
}
